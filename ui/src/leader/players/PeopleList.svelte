<script lang="ts">
  import type { PersonView } from '../../protocol';
  import { isFound } from '../../search';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import EditPerson, { type Editing } from './EditPerson.svelte';
  import { fullName } from './full-name';

  const { latest, commands, fields } = getApp();
  const t = getSay();
  const { people, stage } = $derived(latest.view);
  let search = $state('');
  const editing = fields.field<Editing | null>('edited-person', null);

  const shown = $derived(people.filter(({ first, last, group }) => isFound(`${first} ${last} ${group}`, search)));
  const here = $derived(latest.guidance.set_up.people_here);
  const { languages } = $derived(latest.guidance.paper);
  const edited = $derived(people.find((person) => person.id === editing.current?.id));

  function markPresence(id: number, here: boolean): Promise<boolean> {
    if (stage === 'set-up') return commands.run({ do: 'attend', ids: [id], here });
    if (here) return commands.run({ do: 'return', id, when: stage === 'play' ? 'next-game' : 'now' });
    return commands.run({ do: 'leave', id });
  }

  function whereabouts({ presence, table }: PersonView): string {
    if (presence.is === 'playing') return table ? t('table', { table }) : '';
    return presence.is === 'waiting' ? t('presence-waiting', presence) : t(`presence-${presence.is}`);
  }
</script>

<div class="row">
  <h2>{t('people-here', { here, listed: people.length })}</h2>
  {#if stage === 'set-up'}
    {const all = $derived(here < people.length)}
    <button
      class="quiet push"
      onclick={() => commands.run({ do: 'attend', ids: people.map(({ id }) => id), here: all })}
    >
      {t(all ? 'people-tick-all' : 'people-tick-none')}
    </button>
  {/if}
</div>
{#if stage !== 'set-up' && stage !== 'talk'}<p class="hint">{t('people-leave-hint')}</p>{/if}
<input
  type="search"
  autocomplete="off"
  placeholder={t('people-search')}
  aria-label={t('people-search')}
  bind:value={search}
/>
<ul class="people">
  {#each shown as person (person.id)}
    {const name = $derived(fullName(person))}
    <li class={{ away: person.presence.is === 'away' }}>
      <label>
        <StoredCheckbox
          checked={person.presence.is !== 'away'}
          disabled={stage === 'talk'}
          save={(here) => markPresence(person.id, here)}
        />
        <span>
          <bdi>{name}</bdi>
          {#if person.label.endsWith(')') && person.label !== name}<bdi class="hint">{person.label}</bdi>{/if}
          {#if person.group && stage === 'set-up'}<span class="hint" dir="auto">{person.group}</span>{/if}
          {#if languages[person.id]}<span class="badge">{languages[person.id]}</span>{/if}
          {#if person.played_before}<span class="badge">{t('played-before')}</span>{/if}
        </span>
      </label>
      <span class="hint">{whereabouts(person)}</span>
      <button
        class="quiet"
        aria-label="{t('person-edit')}: {name}"
        onclick={() => (editing.current = { id: person.id, changes: {} })}
      >
        {t('person-edit')}
      </button>
    </li>
  {:else}
    <li class="hint">{t('people-no-match')}</li>
  {/each}
</ul>
{#if stage === 'set-up' && people.some(({ last }) => last)}
  <button name="swap-listed" class="quiet" onclick={() => commands.run({ do: 'swap-names' })}>
    {t('roster-swap')}
  </button>
{/if}

{#if edited}<EditPerson person={edited} {editing} />{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    border-bottom: 1px solid var(--line);
  }
  label {
    flex: 1;
    padding: 3px 0;
  }
  .away label {
    color: var(--muted);
  }
</style>

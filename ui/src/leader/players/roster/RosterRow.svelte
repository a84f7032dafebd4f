<!-- @component One entry of a roster: a player whose name can be typed over, or a line that could be made one. -->
<script lang="ts">
  import type { Fix, RosterEdit, RosterEntry } from '../../../protocol';
  import { getSay } from '../../../wording/context';
  import { getApp } from '../../app';
  import { fullName } from '../full-name';
  import { candidates, type RosterReading, type RosterReply } from './reading.svelte';

  const { entry, reply, roster }: { entry: RosterEntry; reply: RosterReply; roster: RosterReading } = $props();
  const { latest } = getApp();
  const t = getSay();
  const { key, line, text, meaning, player, questions } = $derived(entry);
  const found = $derived(reply.reading.players[player ?? -1]);
  const name = $derived(found ? fullName(found) : text);
  const recognition = $derived(reply.recognitions[player ?? -1]);
  const listed = $derived(
    latest.view.people.filter(({ id }) => recognition !== undefined && candidates(recognition).includes(id)),
  );
  const openQuestion = $derived(player === null ? null : roster.openQuestion(key, player));

  /** The remedies that would give this player another name, where they concern others too and so may not suit all. */
  const renamings = $derived(
    questions.flatMap((question) => {
      const remedy = reply.questions[question]?.remedy;
      const edits = remedy?.edits.filter(isOwnRenaming) ?? [];
      return remedy && edits.length > 0 && edits.length < remedy.edits.length ? [{ ...remedy, edits }] : [];
    }),
  );

  function isOwnRenaming(edit: RosterEdit): boolean {
    return edit.do === 'fix' && edit.key === key && typeof edit.fix === 'object';
  }

  /** Escape in a field takes back what was typed in it, and does not close the preview with all its corrections. */
  function revertOnEscape(event: KeyboardEvent & { currentTarget: HTMLInputElement }, before: string): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.currentTarget.value = before;
  }

  function fix(how: Fix): void {
    void roster.edit({ do: 'fix', key, fix: how });
  }
</script>

{#snippet field(part: 'first' | 'last' | 'group', fixOf: (typed: string) => Fix)}
  <input
    class={part}
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    aria-label={t('labelled', { label: t(`person-${part}`, latest.view.settings), text: name })}
    value={found?.[part] ?? ''}
    placeholder={part === 'first' ? undefined : t(`person-${part}`, latest.view.settings)}
    onchange={({ currentTarget }) => fix(fixOf(currentTarget.value))}
    onkeydown={(event) => revertOnEscape(event, found?.[part] ?? '')}
  />
{/snippet}

<li
  class={[`is-${meaning.is}`, { doubted: questions.length > 0 || openQuestion }]}
  data-line={line}
  data-questions={[...questions, openQuestion ?? ''].join(' ')}
  tabindex="-1"
>
  {#if meaning.is === 'player'}
    <span class="number hint">{player === null ? '' : player + 1}</span>
    {@render field('first', (first) => ({ first }))}
    {@render field('last', (last) => ({ last }))}
    {@render field('group', (group) => ({ 'in-group': group }))}
    <span class="age hint" title={t('person-age')}>{found?.age}</span>
  {:else}
    <p class="text">
      <bdi>{text}</bdi>
      {#if meaning.is === 'skipped'}
        {const why = $derived(t(`skipped-${meaning.why}`))}
        <span class="hint">{line ? t('labelled', { label: t('roster-line', { line }), text: why }) : why}</span>
      {/if}
    </p>
    <span class="choices" role="group" aria-label={text}>
      <button name="player" onclick={() => fix('player')}>{t('roster-as-player')}</button>
      {#if meaning.is !== 'group'}
        <button name="group" class="quiet" onclick={() => fix('group')}>{t('roster-as-group')}</button>
      {/if}
    </span>
  {/if}
  {#if meaning.is === 'player' || meaning.is === 'group'}
    {const label = $derived(t('labelled', { label: t('roster-as-nothing'), text: name }))}
    <button name="nothing" class="quiet remove" title={label} aria-label={label} onclick={() => fix('nothing')}>
      ✕
    </button>
  {/if}
  {#if player !== null && (listed.length || renamings.length)}
    <div class="row more">
      {#if listed.length}
        <select
          name="listed-as"
          aria-label={t('roster-who', { name })}
          bind:value={() => roster.listedAs(key, player), (id) => roster.answers.set(key, id)}
        >
          {#each listed as person (person.id)}
            <option value={person.id}>
              {t('labelled', {
                label: t('roster-known'),
                text: [fullName(person), person.group].filter(Boolean).join(', '),
              })}
            </option>
          {/each}
          <option value={null}>{t('roster-namesake')}</option>
        </select>
      {/if}
      {#each renamings as remedy, index (index)}
        <button name={remedy.kind.code} onclick={() => roster.apply(remedy)}>{t.coded('remedy', remedy.kind)}</button>
      {/each}
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding: 1px 4px;
  }
  .doubted {
    background: var(--warn-light);
    box-shadow: inset 4px 0 var(--warn-edge);
  }
  li:focus {
    outline-offset: -3px;
  }
  .number {
    min-width: 1.6em;
    text-align: right;
  }
  li input {
    width: 100%;
    padding-block: 2px;
    text-overflow: ellipsis;
    border-color: var(--line);
  }
  /* The columns' titles say what the fields are, except on a narrow screen. */
  @media (min-width: 800px) {
    input::placeholder {
      color: transparent;
    }
  }
  .first {
    font-weight: 700;
  }
  .text {
    grid-column: 2 / 4;
  }
  .is-group bdi {
    font-weight: 700;
  }
  .choices {
    display: flex;
    grid-column: 4 / 6;
    gap: 4px;
  }
  .choices button {
    padding-block: 2px;
  }
  .remove {
    grid-column: 6;
  }
  .more {
    grid-column: 2 / -1;
    padding: 3px 0 5px;
  }
  @media (max-width: 799px) {
    li {
      row-gap: 2px;
      padding-block: 4px;
      border-bottom: 1px solid var(--line);
    }
    .group,
    .choices {
      grid-area: 2 / 2 / auto / 4;
    }
    .age {
      grid-area: 2 / 4;
      text-align: center;
    }
    .remove {
      grid-area: 1 / 4;
    }
  }
</style>

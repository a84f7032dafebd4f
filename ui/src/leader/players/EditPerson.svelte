<!-- @component One person's details. Only what the leader changes is sent, and the rest follows other screens' edits. -->
<script lang="ts" module>
  import type { Person } from '../../protocol';

  type Details = Person & { played_before: boolean; stays: boolean; language: string | null };

  export interface Editing {
    id: number;
    changes: Partial<Details>;
  }
</script>

<script lang="ts">
  import type { Kept } from '../../kept-fields.svelte';
  import type { Command, Detail, PersonView } from '../../protocol';
  import { mayBeOneChild } from '../../room/doubles';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import { fullName } from './full-name';

  const { person, editing }: { person: PersonView; editing: Kept<Editing | null> } = $props();
  const { latest, commands, requests } = getApp();
  const t = getSay();
  const { id, presence } = $derived(person);
  const stage = $derived(latest.view.stage);
  const language = $derived(latest.guidance.paper.languages[id] ?? null);
  const changes = $derived(editing.current?.changes ?? {});
  const form: Details = $derived({ ...person, stays: person.stays ?? false, language, ...changes });

  let twins = $state.raw<PersonView[]>([]);

  function change<Name extends keyof Details>(name: Name, value: Details[Name]): void {
    twins = [];
    editing.current = { id, changes: { ...changes, [name]: value } };
  }

  function onclose(): void {
    editing.current = null;
  }

  async function run(command: Command): Promise<void> {
    if (await commands.run(command)) onclose();
  }

  /** The others on the list whose name is, or is very like, the one that has been typed. */
  async function findTwins(): Promise<PersonView[]> {
    if (fullName(form) === fullName(person)) return [];
    const reply = await requests.ask({ ask: 'find-twins', id, person: form });
    const ids = reply?.is === 'twins' ? reply.players : [];
    return latest.view.people.filter((other) => ids.includes(other.id));
  }

  async function merge(twin: PersonView): Promise<void> {
    if (await requests.ask({ ask: 'room', request: { to: 'merge', misnamed: id, listed: twin.id } })) onclose();
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // Saving again, once the twins have been pointed out, says that they are other people.
    twins = twins.length ? [] : await findTwins();
    if (twins.length) return;
    const details = Object.entries(changes).map(([name, value]) => ({ [name]: value }) as Detail);
    await run({ do: 'edit', id, details });
  }
</script>

<Dialog title={person.label} {onclose}>
  <form id="person" class="stack" onsubmit={save}>
    {#each ['first', 'last', 'group'] as const as field (field)}
      <label class="spread">
        {t(`person-${field}`, latest.view.settings)}
        <input
          name={field}
          size="28"
          autocomplete="off"
          bind:value={() => form[field], (text) => change(field, text)}
        />
      </label>
    {/each}
    <label class="spread">
      {t('person-age')}
      <input
        type="number"
        min="1"
        max="120"
        autocomplete="off"
        bind:value={() => form.age, (age) => change('age', age)}
      />
    </label>
    <label class="spread">
      {t('person-language')}
      <select name="reads" bind:value={() => form.language, (tag) => change('language', tag)}>
        <option value={null}>{t('person-table-language')}</option>
        {#each latest.screen.player_languages as { tag, name } (tag)}<option value={tag} lang={tag}>
            {name}
          </option>{/each}
        {#if language && !latest.screen.player_languages.some(({ tag }) => tag === language)}<option>
            {language}
          </option>{/if}
      </select>
    </label>
    {#if form.language}<p class="hint">{t('person-language-hint')}</p>{/if}
    <label>
      <input type="checkbox" bind:checked={() => form.played_before, (has) => change('played_before', has)} />
      {t('person-played-before')}
    </label>
    {#if person.stays !== null}
      <label>
        <input type="checkbox" name="stays" bind:checked={() => form.stays, (stays) => change('stays', stays)} />
        {t('person-stays')}
      </label>
    {:else}
      <p class="hint">{t('person-stays-hidden')}</p>
    {/if}
  </form>
  {#if twins.length}
    <div class="warning stack" role="alert">
      <p>{t('person-twice', { names: twins.map(fullName) })}</p>
      {#each twins.filter((twin) => mayBeOneChild(latest.screen.room, id, twin.id)) as twin (twin.id)}
        <button name="merge" onclick={() => merge(twin)}>{t('hall-merge', { name: fullName(twin) })}</button>
      {/each}
    </div>
  {/if}
  {#if stage !== 'talk'}
    <div class="row">
      {#if presence.is === 'playing'}
        <button onclick={() => run({ do: 'observe', ids: [id] })}>{t('person-observe')}</button>
      {:else if stage === 'set-up'}
        <button onclick={() => run({ do: 'attend', ids: [id], here: true })}>{t('person-play')}</button>
      {:else}
        <button onclick={() => run({ do: 'return', id, when: 'now' })}>{t('person-seat-now')}</button>
        {#if stage === 'play' && presence.is !== 'waiting'}
          <button onclick={() => run({ do: 'return', id, when: 'next-game' })}>{t('person-seat-next')}</button>
        {/if}
      {/if}
      {#if stage !== 'play' || presence.is === 'waiting'}
        <button onclick={() => run({ do: 'remove', id })}>{t('person-remove')}</button>
      {/if}
    </div>
  {/if}
  {#snippet actions()}
    <button class="primary" form="person">{t('person-save')}</button>
  {/snippet}
</Dialog>

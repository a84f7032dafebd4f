<script lang="ts">
  import type { Fault, FoundPlayer, Reply, Source, When } from '../../protocol';
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import { isTouch } from '../device';
  import AbsentMatches from './AbsentMatches.svelte';
  import RosterPreview from './RosterPreview.svelte';

  const { shell, latest, navigation, requests, commands, fields } = getApp();
  const t = getSay();
  const { stage, people } = $derived(latest.view);
  const typedNames = fields.field('names', '');
  let when = $state<When>('next-game');
  const seatedWhen = $derived(stage === 'play' ? when : 'now');
  let fault = $state.raw<Fault | null>(null);
  let preview = $state.raw<{ source: Source; first: Extract<Reply, { is: 'roster' }> }>();

  /** A typed name, and those on the list whom it may mean. The answer is one of them, 'other', or none to cancel. */
  let doubt = $state.raw<{ typed: FoundPlayer; ids: number[]; answer: (choice?: number | 'other') => void }>();

  async function read(source: Source): Promise<void> {
    const uncorrected = { choice: 0, roles: null, fixes: [], encoding: null };
    const outcome = await requests.attempt({ ask: 'read-roster', source, ...uncorrected });
    fault = outcome.fault;
    if (outcome.reply?.is !== 'roster') return;
    const { reading, entries, known, problem, is_certain: isCertain } = outcome.reply;
    const isPlain = isCertain && reading.columns.length < 2 && !known.includes(true);
    const isOneName = entries.length === 1 && reading.players.length === 1;
    const isArrival = 'text' in source && (isOneName || (isCertain && stage !== 'set-up'));
    const matches = isArrival ? await absentMatches(reading.players) : [];
    if (problem && !entries.length && reading.columns.length < 2) fault = problem;
    else if (matches.some((ids) => ids.length)) await welcome(reading.players, matches, known);
    else if ('text' in source && isPlain) await add(reading.players, known, source, false);
    else preview = { source, first: outcome.reply };
  }

  async function absentMatches(people: FoundPlayer[]): Promise<number[][]> {
    const reply = await requests.ask({ ask: 'find-absent', people });
    return reply?.is === 'absent' ? reply.matches : [];
  }

  /** Asks of each name that may be an absent person's whether it is. */
  async function welcome(people: FoundPlayer[], matches: number[][], known: boolean[]): Promise<void> {
    for (const [index, typed] of people.entries()) {
      const ids = matches[index] ?? [];
      if (!ids.length && known[index]) continue;
      const choice = ids.length
        ? await new Promise<number | 'other' | undefined>((answer) => (doubt = { typed, ids, answer }))
        : 'other';
      doubt = undefined;
      if (choice === undefined) return;
      const isDone = choice === 'other' ? await addOne(typed) : await bringBack(choice);
      if (!isDone) return;
    }
    typedNames.current = '';
  }

  function bringBack(id: number): Promise<boolean> {
    return commands.run(
      stage === 'set-up' ? { do: 'attend', ids: [id], here: true } : { do: 'return', id, when: seatedWhen },
    );
  }

  function addOne(person: FoundPlayer): Promise<boolean> {
    return commands.run({ do: 'add', person, when: seatedWhen });
  }

  /** Stops at the first person who is refused, and says whether all were added. */
  async function addEach(people: FoundPlayer[]): Promise<boolean> {
    for (const person of people) if (!(await addOne(person))) return false;
    return true;
  }

  /** Adds people to the event. With `namesakes`, those who are on the list already are added as other people. */
  async function add(people: FoundPlayer[], known: boolean[], source: Source, namesakes: boolean): Promise<void> {
    const oneByOne = namesakes || ('text' in source && !known.includes(true) && stage !== 'set-up');
    const isDone = oneByOne ? await addEach(people) : await commands.run({ do: 'import', people, played_before: [] });
    if (!isDone) return;
    if ('text' in source) typedNames.current = '';
    preview = undefined;
  }

  async function openFile(): Promise<void> {
    const file = await computerOf(shell).pick('roster');
    if (file) await read({ file });
  }

  export async function addTyped(): Promise<void> {
    if (typedNames.current.trim()) await read({ text: typedNames.current });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey || stage !== 'set-up')) return;
    event.preventDefault();
    void addTyped();
  }

  $effect(() => {
    const file = navigation.droppedRoster;
    navigation.droppedRoster = null;
    if (file) void read({ file });
  });
</script>

<label for="names"><h2>{t(stage === 'set-up' ? 'names-title' : 'names-late')}</h2></label>
<textarea
  id="names"
  rows={stage !== 'set-up' ? 1 : people.length ? 2 : 10}
  placeholder={t(stage === 'set-up' ? 'names-placeholder' : 'person-first')}
  spellcheck="false"
  autocomplete="off"
  bind:value={typedNames.current}
  {onkeydown}
  {@attach (area) => {
    if (!isTouch.current) area.focus();
  }}></textarea>
{#if fault}<p class="error" role="alert">{refused(fault, t)}</p>{/if}
<div class="row">
  {#if stage === 'play'}
    <select bind:value={when} aria-label={t('when')}>
      {#each ['next-game', 'now', 'mid-game'] as const as value (value)}<option {value}>
          {t(`when-${value}`)}
        </option>{/each}
    </select>
  {/if}
  <button name="add" disabled={!typedNames.current.trim()} onclick={addTyped}>
    {t('names-add')}
  </button>
  {#if shell.computer}<button class="push" onclick={openFile}>{t('names-open')}</button>{/if}
</div>
{#if !people.length && shell.computer}<p class="hint">{t('names-hint')}</p>{/if}

{#if doubt}<AbsentMatches {...doubt} />{/if}
{#if preview}
  {const { source, first } = $derived(preview)}
  <RosterPreview
    {source}
    {first}
    onadd={(people, known, namesakes) => add(people, known, source, namesakes)}
    onclose={() => (preview = undefined)}
  />
{/if}

<style>
  textarea {
    flex: none;
    resize: vertical;
  }
</style>

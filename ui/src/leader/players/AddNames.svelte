<!-- @component Takes names, typed or from a file, and adds them. Whatever is in doubt is asked first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Fault, FoundPlayer, Source, When } from '../../protocol';
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import { isTouch } from '../device';
  import { candidates, type RosterReading, type RosterReply } from './roster/reading.svelte';
  import RosterPreview from './roster/RosterPreview.svelte';
  import WhoIsThis from './WhoIsThis.svelte';

  /** How long the typing must pause before the list is read, in milliseconds. */
  const READING_DELAY = 250;

  const { roster }: { roster: RosterReading } = $props();
  const { shell, latest, navigation, commands, fields } = getApp();
  const t = getSay();
  const { stage, people } = $derived(latest.view);
  const typedNames = fields.field('names', '');
  let when = $state<When>('next-game');
  const seatedWhen = $derived(stage === 'play' ? when : 'now');
  const isTyped = $derived(roster.isTyped);
  let fault = $state.raw<Fault | null>(null);

  /** A typed name, and those on the list whom it may mean. The answer is one of them, 'other', or none to cancel. */
  let doubt = $state.raw<{ typed: FoundPlayer; ids: number[]; answer: (choice?: number | 'other') => void }>();

  async function take(source: Source): Promise<void> {
    fault = await roster.read(source);
    const reply = await roster.settled();
    if (fault || !reply) return roster.forget();
    const { reading, entries, recognitions, problem, is_certain: isCertain } = reply;
    const isPlain = isTyped && isCertain && reading.columns.length < 2;
    const isOneName = entries.length === 1 && reading.players.length === 1;
    const isAtTheDoor = isTyped && (isOneName || (isCertain && stage !== 'set-up'));
    const isAnyoneListed = recognitions.some((recognition) => candidates(recognition).length);
    if (problem && !entries.length && reading.columns.length < 2) {
      fault = problem;
      roster.forget();
    } else if (isAnyoneListed && isAtTheDoor) await welcome(reply);
    else if (!isAnyoneListed && isPlain) await addAll();
    else roster.isPreviewed = true;
  }

  /** Asks of each name that is like one on the list whether it is that person. */
  async function welcome({ reading, recognitions }: RosterReply): Promise<void> {
    for (const [index, typed] of reading.players.entries()) {
      const ids = recognitions[index] ? candidates(recognitions[index]) : [];
      const choice = ids.length
        ? await new Promise<number | 'other' | undefined>((answer) => (doubt = { typed, ids, answer }))
        : 'other';
      doubt = undefined;
      if (choice === undefined) return;
      const isDone = choice === 'other' ? await addOne(typed) : await bringBack(choice);
      if (!isDone) return;
    }
    finish();
  }

  async function bringBack(id: number): Promise<boolean> {
    if (people.find((person) => person.id === id)?.presence.is !== 'away') return true;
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

  async function addAll(): Promise<void> {
    const reply = await roster.settled();
    if (!reply || reply.problem) return;
    const people = reply.reading.players;
    const { identified } = roster;
    const areLatecomers = isTyped && stage !== 'set-up' && roster.newcomers === people.length;
    const isDone = areLatecomers
      ? await addEach(people)
      : await commands.run({ do: 'import', people, played_before: [], identified });
    if (isDone) finish();
  }

  function finish(): void {
    if (!isTyped) return roster.forget();
    typedNames.current = '';
    roster.forgetTyped();
  }

  function closePreview(): void {
    if (!isTyped) roster.forget();
    else if (stage === 'set-up') roster.isPreviewed = false;
    else roster.forgetTyped();
  }

  async function openFile(): Promise<void> {
    const file = await computerOf(shell).pick('roster');
    if (file) await take({ file });
  }

  export async function addTyped(): Promise<void> {
    if (typedNames.current.trim()) await take({ text: typedNames.current });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey || stage !== 'set-up')) return;
    event.preventDefault();
    void addTyped();
  }

  $effect(() => {
    const file = navigation.droppedRoster;
    navigation.droppedRoster = null;
    if (file) untrack(() => void take({ file }));
  });

  // While setting up, a list is read as it is typed, so that the page can show the names as they will be used.
  $effect(() => {
    const text = typedNames.current;
    if (stage !== 'set-up' || roster.isPreviewed) return;
    const timer = setTimeout(() => {
      if (roster.source && !isTyped) return;
      if (text.trim()) void roster.read({ text });
      else roster.forgetTyped();
    }, READING_DELAY);
    return () => clearTimeout(timer);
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

{#if doubt}<WhoIsThis {...doubt} />{/if}
{#if roster.isPreviewed && roster.reply}
  <RosterPreview reply={roster.reply} {roster} onadd={addAll} onclose={closePreview} />
{/if}

<style>
  textarea {
    flex: none;
    resize: vertical;
  }
</style>

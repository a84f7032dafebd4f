<!-- @component A game on the laptop: teaching it, the table, the bots' pace, handing over, and what follows the end. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { closeOnBack } from '../../back-button.svelte';
  import Icon from '../../design/Icon.svelte';
  import { GAMES } from '../../games';
  import AnyTable from '../../games/AnyTable.svelte';
  import Learn from '../../games/Learn.svelte';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import type { Action, LastGame, OpenTable } from '../../protocol';
  import type { SeatButton } from '../../table/context';
  import { hasBeen, noteAs, Tips } from '../../table/first-game';
  import { shortNames } from '../../table/names';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import HandOver from './HandOver.svelte';
  import LessonResult from './LessonResult.svelte';
  import { getLocalGame } from './local-game.svelte';
  import Review from './Review.svelte';
  import TableBar from './TableBar.svelte';

  const { table, last }: { table: OpenTable; last: LastGame } = $props();
  const { navigation } = getApp();
  const localGame = getLocalGame();
  const t = getSay();
  const { view, names, bots } = $derived(table.screen);
  const { lesson, card_game } = $derived(last);
  const step = $derived(view.step);
  const isTurn = $derived(view.actions.length > 0);

  const tips = untrack(() => (hasBeen('played', card_game) ? undefined : new Tips()));
  const teachesFirst = untrack(() => step === 1 && (lesson !== null || !hasBeen('taught', card_game)));
  let reading = $state<'first' | 'again' | null>(teachesFirst ? 'first' : null);
  let concluding = $state(false);
  let visibility = $state(document.visibilityState);

  closeOnBack(() => localGame.ask({ to: 'choose' }));

  /** Fast bots take so many milliseconds off each pause. Only a big moment is then left long enough to be seen. */
  const SAVED_BY_FAST_BOTS = 2000;
  const SHORTEST_WAIT = 60;
  /** How long the bots wait before their move, in milliseconds, or null while nobody is watching the table. */
  const botsDelay = $derived.by(() => {
    if (table.bots_in === null || reading || navigation.openDialogs || visibility === 'hidden') return null;
    return localGame.hasFastBots ? Math.max(SHORTEST_WAIT, table.bots_in - SAVED_BY_FAST_BOTS) : table.bots_in;
  });
  $effect(() => {
    // Reading the step has each one start a wait of its own.
    void step;
    if (botsDelay === null) return;
    const timer = setTimeout(() => localGame.move({ by: 'bots' }), botsDelay);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (step) localGame.refusal = null;
  });
  $effect(() => {
    if (last.over) noteAs('played', card_game);
  });

  function stopReading(): void {
    noteAs('taught', card_game);
    reading = null;
  }

  function act(action: Action): void {
    if (view.seat !== null) void localGame.move({ by: 'person', seat: view.seat, action });
  }

  /** Each person calls on their own seat or with its key, so that nobody has to win the mouse to be first. */
  function seatButton(seat: number): SeatButton | undefined {
    const mayCall = table.hides_hands && view.race && GAMES[card_game].hasCalls;
    if (!mayCall || bots[seat] || !view.awaited.includes(seat)) return undefined;
    return {
      name: 'call',
      word: t('cheat-call'),
      label: t('labelled', { label: shortNames(names)[seat], text: t('cheat-call') }),
      key: String((seat + 1) % 10),
      press: () => localGame.move({ by: 'person', seat, action: { do: 'call' } }),
    };
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<TableBar {last} onread={table.sheet && !reading ? () => (reading = 'again') : undefined} />
{#if reading && table.sheet}
  <Learn
    sheet={table.sheet}
    intro={lesson && reading === 'first' ? t('lesson-at-home') : undefined}
    closing={t('lets-play')}
    leaving={t(reading === 'first' ? 'learn-skip' : 'close')}
    ondone={stopReading}
  />
{:else}
  <main>
    <AnyTable
      table={table.screen}
      {act}
      {tips}
      {seatButton}
      isShared={table.shared}
      refusal={localGame.refusal ? refused(localGame.refusal, t) : undefined}
      instead={last.over ? after : table.hides_hands && !isTurn ? handOver : undefined}
      corner={table.hides_hands && isTurn ? hide : undefined}
    />
  </main>
{/if}

{#snippet handOver(prompt: string)}<HandOver {prompt} />{/snippet}

{#snippet hide()}
  <button class="hide" name="hide" onclick={() => localGame.ask({ to: 'look', seat: null })}>
    <Icon name="eye-off" />
    {t('hand-over-hide')}
  </button>
{/snippet}

{#snippet after()}
  {#if table.review}
    <Review steps={table.review} step={view.step} />
  {:else}
    {#if lesson === 'at-home'}
      <button class="primary" onclick={() => localGame.startLesson(true, t)}>{t('lesson-move')}</button>
    {:else if lesson}
      <button class="primary" onclick={() => (concluding = true)}>{t('lesson-what')}</button>
    {:else}
      <button class="primary" onclick={() => localGame.ask({ to: 'start', choices: last.choices })}>
        {t('play-again')}
      </button>
    {/if}
    <button onclick={() => localGame.ask({ to: 'review', step: 1 })}>{t('play-review')}</button>
  {/if}
{/snippet}

{#if reading && !table.sheet}
  <Dialog title={t('table', { table: 2 })} closing={t('lets-play')} onclose={() => (reading = null)}>
    <p class="good">{t('lesson-moved')}</p>
  </Dialog>
{/if}
{#if concluding && table.lesson_result}<LessonResult
    result={table.lesson_result}
    onclose={() => (concluding = false)}
  />{/if}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .hide {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0 0.5em;
    line-height: 1.1;
    color: var(--ink);
  }
</style>

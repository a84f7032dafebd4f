<!-- @component A game on the laptop: the table, the bots' pace, handing over, and what follows the end. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import AnyTable from '../../games/AnyTable.svelte';
  import TutorialStep from '../../games/TutorialStep.svelte';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import type { Action, LastGame, OpenTable } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import HandOver from './HandOver.svelte';
  import LessonResult from './LessonResult.svelte';
  import { getLocalGame } from './local-game.svelte';
  import Review from './Review.svelte';

  const { table, last }: { table: OpenTable; last: LastGame } = $props();
  const { latest } = getApp();
  const localGame = getLocalGame();
  const t = getSay();
  const { view } = $derived(table.screen);
  const lesson = $derived(last.lesson);
  const handsOver = $derived(table.shared && !view.actions.length);
  let reading = $derived(lesson !== null && untrack(() => view.step === 1));
  let ending = $state(false);
  let concluding = $state(false);

  const step = $derived(view.step);

  /** How long the bots wait before their move, in milliseconds, or null while they may not move. */
  const botsDelay = $derived.by(() => {
    if (table.bots_in === null || reading || ending) return null;
    return localGame.hasFastBots ? 60 : table.bots_in;
  });
  $effect(() => {
    // Reading the step has each one start a wait of its own.
    void step;
    if (botsDelay === null) return;
    const timer = setTimeout(() => localGame.ask({ to: 'bots' }), botsDelay);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (step) localGame.refusal = null;
  });

  function act(action: Action): void {
    if (view.seat !== null) void localGame.ask({ to: 'act', seat: view.seat, action });
  }
</script>

<header class="row bar">
  <button onclick={() => localGame.ask({ to: 'choose' })}>‹ {t('play-games')}</button>
  <h1>{t('card-game')}{lesson ? ` · ${t('table', { table: lesson === 'moved' ? 2 : 1 })}` : ''}</h1>
  {#if 'trump' in last.choices.rules && table.sheet && !latest.screen.projected}
    <p>{t('rule-trump', last.choices.rules)} · {t('rule-ace', last.choices.rules)}</p>
  {/if}
  <label class="push"><input type="checkbox" bind:checked={localGame.hasFastBots} /> {t('play-fast')}</label>
  {#if !last.over && !lesson}<button onclick={() => (ending = true)}>
      {t('play-call-time')}
    </button>{/if}
  {#if table.sheet}<button name="sheet" onclick={() => (reading = true)}>{t('how-to-play')}</button>{/if}
</header>
<main>
  <AnyTable
    table={table.screen}
    {act}
    refusal={localGame.refusal ? refused(localGame.refusal, t) : undefined}
    instead={last.over ? after : handsOver ? handOver : undefined}
  />
</main>

{#snippet handOver()}<HandOver table={table.screen} />{/snippet}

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

{#if reading}
  <Dialog
    title={table.sheet?.title ?? t('table', { table: 2 })}
    wide={table.sheet !== null}
    closing={t('lets-play')}
    onclose={() => (reading = false)}
  >
    {#if lesson}<p class="good">{t(`lesson-${lesson}`)}</p>{/if}
    {#if table.sheet}
      {const { goal, sections: steps, card_game } = $derived(table.sheet)}
      <p><b>{goal}</b></p>
      <div class="cards sheet">
        {#each steps as step, index (index)}<TutorialStep cardGame={card_game} {step} />{/each}
      </div>
    {/if}
  </Dialog>
{/if}
{#if ending}
  <Dialog title={t('play-call-time')} onclose={() => (ending = false)}>
    <p>{t('play-call-time-warning')}</p>
    {#snippet actions()}
      <button class="primary" onclick={() => localGame.ask({ to: 'call-time' }).then(() => (ending = false))}>
        {t('play-call-time')}
      </button>
    {/snippet}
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
  .sheet {
    --least: min(320px, 100%);
    gap: 14px 20px;
  }
</style>

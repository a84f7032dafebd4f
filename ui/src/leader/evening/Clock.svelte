<!-- @component The buttons of the cue's countdown. The time itself is left out where the board beside them shows it. -->
<script lang="ts">
  import { asMinutes, secondsLeft } from '../../countdown';
  import type { ClockAction } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { showsTime = false }: { showsTime?: boolean } = $props();
  const { latest, requests } = getApp();
  const t = getSay();
  const { room, board } = $derived(latest.screen);
  const { clock } = $derived(board);
  const { current, cues } = $derived(latest.evening);
  /** Phones begin a game by themselves, so its clock can be started while the cue is still that of the moves. */
  const { minutes } = $derived(
    current.has_clock ? current : (cues.find(({ moment }) => moment.is === 'game') ?? current),
  );
  const seconds = $derived(secondsLeft(clock));
  /** On phones the pause is the whole room's, with a countdown or without. */
  const canPause = $derived(latest.isOnPhones || Boolean(seconds));
  const isPaused = $derived(latest.isOnPhones ? room?.paused : clock.is === 'paused');

  const act = (action: ClockAction): unknown => requests.ask({ ask: 'clock', action });
</script>

{#if showsTime && seconds !== null}<b role="timer">{seconds ? asMinutes(seconds) : t('board-time-up')}</b>{/if}
{#if canPause}
  {const action = $derived(isPaused ? 'resume' : 'pause')}
  <button name="clock-{action}" onclick={() => act(action)}>
    {t(latest.isOnPhones && !isPaused ? 'hall-pause' : `clock-${action}`)}
  </button>
{/if}
{#if seconds === null}
  <button name="clock-start" onclick={() => act({ start: minutes })}>{t('clock-start', { minutes })}</button>
{:else if seconds || !latest.isOnPhones || latest.view.stage !== 'play'}
  <!-- A game on phones has ended with its clock, and only Undo brings it back. -->
  <button name="clock-add-minute" data-repeats onclick={() => act('add-minute')}>{t('clock-add-minute')}</button>
{/if}

<style>
  b {
    flex: 1;
    font-size: 1.6em;
    font-variant-numeric: tabular-nums;
  }
</style>

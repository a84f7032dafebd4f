<!-- @component The buttons of the cue's countdown. The time itself is left out where the board beside them shows it. -->
<script lang="ts">
  import { asMinutes, secondsLeft } from '../../countdown';
  import type { ClockAction } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { showsTime = false }: { showsTime?: boolean } = $props();
  const { latest, requests } = getApp();
  const t = getSay();
  const { clock } = $derived(latest.screen.board);
  const { minutes } = $derived(latest.evening.current);
  const seconds = $derived(secondsLeft(clock));

  const act = (action: ClockAction): unknown => requests.ask({ ask: 'clock', action });
</script>

{#if seconds === null}
  <button name="clock-start" onclick={() => act({ start: minutes })}>{t('clock-start', { minutes })}</button>
{:else}
  {#if showsTime}<b role="timer">{seconds ? asMinutes(seconds) : t('board-time-up')}</b>{/if}
  {#if seconds}
    {const action = $derived(clock.is === 'paused' ? 'resume' : 'pause')}
    <button name="clock-{action}" onclick={() => act(action)}>{t(`clock-${action}`)}</button>
  {/if}
  <button name="clock-add-minute" data-repeats onclick={() => act('add-minute')}>{t('clock-add-minute')}</button>
{/if}

<style>
  b {
    flex: 1;
    font-size: 1.6em;
    font-variant-numeric: tabular-nums;
  }
</style>

<!-- @component Opens the board's window, where the room has a second screen. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import { computerOf } from '../shell';
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  /** `onclick` is called as the window opens. */
  const { onclick }: { onclick?: () => void } = $props();
  const { shell, latest, feedback } = getApp();
  const t = getSay();

  function open(): void {
    onclick?.();
    feedback.report(computerOf(shell).openBoard());
  }
</script>

{#if shell.computer && latest.screen.answers.projection === 'second-screen'}
  <button name="open-board" onclick={open}><Icon name="projector" /> {t('open-board')}</button>
{/if}

<!-- @component The moves one at a time, as large as the screen allows, for a room with no projector. -->
<script lang="ts">
  import { closeOnBack } from '../../back-button.svelte';
  import TableBadge from '../../design/TableBadge.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { moves, onclose }: { moves: { label: string; to: number }[]; onclose: () => void } = $props();
  const { navigation } = getApp();
  const t = getSay();
  let index = $state(0);
  const move = $derived(moves[index]);
  closeOnBack(() => onclose());
  $effect(() => navigation.countDialog());

  function step(offset: 1 | -1): void {
    if (index + offset >= moves.length) onclose();
    else index += offset;
  }
</script>

<dialog class="always-light" aria-label={t('board-moves')} {onclose} {@attach (dialog) => dialog.showModal()}>
  {#if move}
    {const longestWord = $derived(Math.max(4, ...move.label.split(' ').map((word) => word.length)))}
    <button class="held-up" onclick={() => step(1)}>
      <bdi style:--letters={Math.max(longestWord, move.label.length / 2)}>{move.label}</bdi>
      <span><TableBadge table={move.to} size={1.1} /> {t('board-to', { table: move.to })}</span>
    </button>
  {/if}
  <div class="row">
    <button onclick={onclose}>{t('close')}</button>
    <button class="push" aria-label={t('back')} disabled={index === 0} onclick={() => step(-1)}>‹</button>
    {index + 1} / {moves.length}
    <button aria-label={t('next')} onclick={() => step(1)}>›</button>
  </div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 6px;
    background: var(--card);
    border: 0;
  }
  .held-up,
  .held-up:hover:enabled {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 3vh;
    padding: 0;
    font-weight: 700;
    line-height: 1.05;
    background: var(--card);
    border: 0;
    outline: 0;
  }
  bdi {
    font-size: min(125vw / var(--letters), 24vh);
  }
  span {
    font-size: min(14vw, 20vh);
    color: var(--accent);
  }
</style>

<!-- @component One name, and the table that it goes to. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import TableBadge from '../design/TableBadge.svelte';
  import { getSay } from '../wording/context';
  import type { Arrival } from './moves';

  const { arrival }: { arrival: Arrival } = $props();
  const { label, to, tie } = $derived(arrival);
  const t = getSay();
</script>

<p class="move">
  <bdi>{label}</bdi>
  <b role="img" aria-label={t('board-to', { table: to })}>
    <Icon name="arrow-right-bold" /><TableBadge table={to} size={1.1} />{to}
  </b>
  {#if tie}<span class="tie">{t('board-tie-mark')}</span>{/if}
</p>

<style>
  p,
  b {
    display: flex;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  b {
    gap: 0.15em;
  }
  bdi {
    width: max-content;
    max-width: 13em;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .tie {
    padding: 0 0.35em;
    font-size: 0.55em;
    border: 0.1em solid;
    border-radius: 0.6em;
  }
</style>

<!-- @component A ring's name on its colour. With no ring, it is nothing. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { ringColour } from './table-identity';

  const { ring }: { ring: number | null } = $props();
  const t = getSay();
</script>

{#if ring !== null}<b class="ring-name" style:background={ringColour(ring)}>{t('ring', { ring })}</b>{/if}

<style>
  b {
    display: block;
    grid-column: 1 / -1;
    padding: 0.05em 0.5em;
    white-space: nowrap;
    color: var(--on-felt);
    border-radius: var(--radius);
  }
</style>

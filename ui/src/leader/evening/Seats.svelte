<!-- @component Who sits where, as a list to call out. -->
<script lang="ts">
  import RingName from '../../design/RingName.svelte';
  import { byRing } from '../../design/rings.svelte';
  import TableName from '../../design/TableName.svelte';
  import type { BoardTable } from '../../protocol';
  import { getSay } from '../../wording/context';

  const { tables }: { tables: BoardTable[] } = $props();
  const t = getSay();
</script>

<section class="panel seats">
  <h3>{t('seats-title')}</h3>
  {#each byRing(tables, ({ number }) => number) as { ring, items } (ring)}
    {#if ring}<p><RingName {ring} /></p>{/if}
    {#each items as { number, players } (number)}
      <p>
        <b><TableName table={number} /></b>
        {#each players as name, index (index)}<span><bdi>{name}</bdi></span>{/each}
      </p>
    {/each}{/each}
</section>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    margin-top: 6px;
    font-size: 1.15em;
    overflow-wrap: anywhere;
  }
  span:not(:last-child)::after {
    content: ',';
  }
</style>

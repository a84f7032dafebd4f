<!-- @component Where the best and the worst of each table go, for tables that find their own movers. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import { byRing } from '../design/rings.svelte';
  import { tableIdentity } from '../design/table-identity';
  import TableBadge from '../design/TableBadge.svelte';
  import TableName from '../design/TableName.svelte';
  import type { BoardView, Ways } from '../protocol';
  import { getSay } from '../wording/context';
  import Fit from './Fit.svelte';
  import { Pager, TABLES_ON_A_PAGE } from './pager.svelte';
  import RingColumns from './RingColumns.svelte';

  /** With `isMoving`, the game is over and the movers are to go now. */
  const { ways, view, isMoving }: { ways: Ways[]; view: BoardView; isMoving: boolean } = $props();
  const t = getSay();
  const rings = $derived(byRing(ways, ({ table }) => table));
  const pager = new Pager(() => (rings.length > 1 ? 1 : Math.ceil(ways.length / TABLES_ON_A_PAGE)));
  const shown = $derived(pager.of(ways));
</script>

{#snippet way(direction: 'up' | 'down', to: number | null)}
  <p class="way">
    <span role="img" aria-label={t(`board-${direction}`)}><Icon name="arrow-{direction}-bold" /></span>
    {#if to === null}{t('board-stays')}{:else}<TableBadge table={to} size={1.1} />{t('table', { table: to })}{/if}
  </p>
{/snippet}

{#snippet line({ table, up, down }: Ways)}
  <p class="line" id="ways-{table}">
    <TableBadge {table} size={1.2} />
    <b role="img" aria-label={t('table', { table })}>{table}</b>
    {#each [['up', up], ['down', down]] as const as [direction, to] (direction)}
      <span>
        <span role="img" aria-label={t(`board-${direction}`)}><Icon name="arrow-{direction}-bold" /></span>
        {to ?? t('board-stays')}
      </span>
    {/each}
  </p>
{/snippet}

<div class={['legend', { moving: isMoving }]}>
  {#if !isMoving}<span class="when">{t('board-ways-wait')}</span>{/if}
  <span><Icon name="arrow-up-bold" /> {t('board-best')}</span>
  <span><Icon name="arrow-down-bold" /> {t('board-worst')}</span>
</div>
{#if rings.length > 1}
  <RingColumns {rings} {line} />
{:else}
  <Fit cells={shown.length} most={1.8} gap="0.4em">
    {#each shown as { table, up, down } (table)}
      {const { colour } = $derived(tableIdentity(table))}
      <div class="ways" id="ways-{table}" style:border-color={colour}>
        <h3 style:background={colour}><TableName {table} /></h3>
        {@render way('up', up)}
        {@render way('down', down)}
      </div>
    {/each}
  </Fit>
{/if}
<footer>
  <p>
    {t('board-ways-tie')}
    {#if view.movers === 2}{t('two-movers')}{/if}
    {#if view.somebody_stays}{t('somebody-stays')}{/if}
  </p>
  {#if pager.pages > 1}<span>{t('board-page', pager.place)}</span>{/if}
</footer>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 0.15em 0.4em;
    font-size: 1.1em;
    border-radius: 0.4em;
  }
  .legend span {
    margin: 0 0.5em;
  }
  .when {
    font-weight: 400;
  }
  .moving {
    font-size: 1.4em;
    color: var(--on-gold);
    background: var(--gold);
  }
  .ways {
    overflow: hidden;
    white-space: nowrap;
    background: var(--card);
    border: 0.08em solid;
    border-radius: 0.5em;
  }
  h3 {
    padding: 0 0.35em 0 0.15em;
    font-size: 1em;
    color: var(--on-felt);
  }
  .way {
    display: flex;
    align-items: center;
    padding: 0.1em 0.5em 0.1em 0.2em;
    font-size: 0.9em;
  }
  .way > :global(*) {
    margin-right: 0.25em;
  }
  .line {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  .line b {
    min-width: 1.5em;
    margin-left: 0.25em;
  }
  .line > span {
    display: flex;
    align-items: center;
    min-width: 2.9em;
    font-weight: 400;
  }
  .line > span > span {
    display: flex;
  }
  footer span {
    white-space: nowrap;
  }
  footer {
    display: flex;
    justify-content: space-between;
    font-size: 0.8em;
  }
</style>

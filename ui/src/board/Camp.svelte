<!-- @component Who sits where and who moves, where the tables stand in several rings. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import RingName from '../design/RingName.svelte';
  import { byRing } from '../design/rings.svelte';
  import TableBadge from '../design/TableBadge.svelte';
  import type { BoardTable, BoardView, Panel } from '../protocol';
  import { getSay } from '../wording/context';
  import MoveLine from './MoveLine.svelte';
  import { arrivalsOf, type Arrival } from './moves';
  import { Pager, pagesByRing } from './pager.svelte';
  import RingColumns from './RingColumns.svelte';
  import RoomLists from './RoomLists.svelte';
  import WhoSitsWhere from './WhoSitsWhere.svelte';

  const { view, panel, showsMoves }: { view: BoardView; panel: Panel; showsMoves: boolean } = $props();
  const NAMES_ON_A_PAGE = 140;
  const t = getSay();

  /** At first nobody knows their ring, so all look for their name in one list. */
  const shown = $derived.by(() => {
    const isArriving = panel === 'auto' && view.stage === 'set-up';
    if (view.names.length && (panel === 'names' || isArriving)) return 'names';
    if (panel === 'tables') return 'tables';
    return showsMoves ? 'moves' : 'dealers';
  });
  const arrivals = $derived(arrivalsOf(view));
  const pages = $derived(pagesByRing(view.tables));
  const pager = new Pager(() => {
    if (shown === 'names') return Math.ceil(view.names.length / NAMES_ON_A_PAGE);
    return shown === 'tables' ? pages.length : 1;
  });
</script>

{#snippet move(arrival: Arrival)}<MoveLine {arrival} />{/snippet}

{#snippet table({ number, dealer, ready }: BoardTable)}
  <p class="table">
    <TableBadge table={number} size={1.2} />
    <b role="img" aria-label={t('table', { table: number })}>{number}</b>
    {#if dealer}<bdi>{dealer}</bdi>{/if}
    {#if ready}<span role="img" aria-label={t('board-ready')}><Icon name="check-bold" /></span>{/if}
  </p>
{/snippet}

{#if shown === 'names'}
  <RoomLists {view} panel="names" {pager} arrivals={null} />
{:else if shown === 'tables'}
  {#each pager.of(pages) as { ring, items }, index (index)}
    <h2><RingName {ring} /></h2>
    <WhoSitsWhere view={{ ...view, tables: items }} {panel} showsMoves={false} />
  {/each}
{:else if shown === 'moves'}
  <RingColumns rings={byRing(arrivals, ({ to }) => to)} line={move} otherwise={t('board-nobody-moves')} />
  {#if arrivals.some(({ tie }) => tie)}<footer>{t('board-tie-mark')}: {t('board-tie')}</footer>{/if}
{:else}
  <RingColumns rings={byRing(view.tables, ({ number }) => number)} line={table} />
  {#if view.names.length}<footer><Icon name="cards" /> {t('board-dealers')}</footer>{/if}
{/if}
{#if pager.pages > 1}<footer class="page">{t('board-page', pager.place)}</footer>{/if}

<style>
  h2 {
    font-size: 1em;
  }
  .table {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  b {
    min-width: 1.3em;
    margin: 0 0.25em;
  }
  bdi {
    width: max-content;
    max-width: 13em;
    font-weight: 400;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
    margin-left: 0.3em;
    color: var(--on-gold);
    background: var(--gold);
    border-radius: 50%;
  }
  footer {
    font-size: 0.8em;
  }
  .page {
    text-align: right;
  }
</style>

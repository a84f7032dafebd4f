<!-- @component Who sits where and who moves: on a map, or in lists where a map would not do. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import Icon from '../design/Icon.svelte';
  import type { BoardView, Panel } from '../protocol';
  import { getSay } from '../wording/context';
  import { arrivalsOf } from './moves';
  import { Pager, TABLES_ON_A_PAGE } from './pager.svelte';
  import { layOutRoom, mostSeats } from './room-layout';
  import RoomLists from './RoomLists.svelte';
  import RoomMap, { fitsOnMap } from './RoomMap.svelte';

  const { view, panel, showsMoves }: { view: BoardView; panel: Panel; showsMoves: boolean } = $props();
  /** The smallest type of a map, as a share of the board's. Smaller names cannot be read from the back of a hall. */
  const SMALLEST_MAP = 0.68;
  const t = getSay();
  const pager = new Pager(() => Math.ceil(view.tables.length / TABLES_ON_A_PAGE));
  const arrivals = $derived(showsMoves ? arrivalsOf(view) : []);

  let box = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  const isMap = $derived.by(() => {
    if (panel === 'moves' || panel === 'names' || prefersReducedMotion.current || !fitsOnMap(view.tables)) return false;
    if (!box || !width) return true;
    const { typeSize } = layOutRoom(view.tables.length, mostSeats(view.tables), view.ends === 'circle', width, height);
    return typeSize >= SMALLEST_MAP * parseFloat(getComputedStyle(box).fontSize);
  });
</script>

<div class="room" bind:this={box} bind:clientWidth={width} bind:clientHeight={height}>
  {#if isMap}
    <RoomMap tables={view.tables} ends={view.ends} {arrivals} />
  {:else}
    <RoomLists {view} {panel} {pager} arrivals={showsMoves ? arrivals : null} />
  {/if}
  <footer>
    {#if isMap && showsMoves}
      <span class="moves">{t(arrivals.length ? 'board-marked' : 'board-nobody-moves')}</span>
    {/if}
    {#if view.names.length && (panel === 'auto' || panel === 'tables')}<span>
        <Icon name="cards" />
        {t('deals')}
      </span>{/if}
    {#if arrivals.some(({ tie }) => tie)}<span><b>{t('board-tie-mark')}</b> {t('board-tie')}</span>{/if}
    {#if pager.pages > 1}<span class="page">{t('board-page', pager.place)}</span>{/if}
  </footer>
</div>

<style>
  .room {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 1.2em;
    font-size: 0.8em;
  }
  .moves {
    padding: 0.05em 0.6em;
    color: var(--on-gold);
    background: var(--gold);
    border: 0.1em solid;
    border-radius: 0.7em;
  }
  b {
    padding: 0 0.35em;
    font-size: 0.75em;
    vertical-align: 0.1em;
    border: 0.1em solid;
    border-radius: 0.6em;
  }
  .page {
    margin-left: auto;
  }
</style>

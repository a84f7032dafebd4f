<!-- @component The room from above: round tables in their circle or ladder, with names at their seats. -->
<script lang="ts" module>
  import { boldWidth } from '../design/typeface.svelte';
  import type { BoardTable } from '../protocol';
  import { MOST_SEATS, MOST_TABLES } from './room-layout';

  /** A name shrinks to this share of its size, and then takes two lines. */
  const SMALLEST_NAME = 0.66;
  const LONGEST_NAME = 12;

  export function fitsOnMap(tables: BoardTable[]): boolean {
    const fits = ({ players }: BoardTable): boolean =>
      players.length <= MOST_SEATS && players.every((label) => boldWidth(label) <= LONGEST_NAME);
    return tables.length > 0 && tables.length <= MOST_TABLES && tables.every(fits);
  }
</script>

<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import { tableIdentity } from '../design/table-identity';
  import type { Ends } from '../protocol';
  import { getSay } from '../wording/context';
  import type { Arrival } from './moves';
  import { layOutRoom, mostSeats, seatsAround, type Point, type Seat } from './room-layout';

  interface Props {
    tables: BoardTable[];
    ends: Ends;
    /** Those who change table. They travel to their seats, and stay marked. */
    arrivals?: Arrival[];
  }

  const { tables, ends, arrivals = [] }: Props = $props();
  const t = getSay();
  /** The map is set at this size and then scaled, since WebKit on Linux takes long to find a font at each new size. */
  const SET_AT = 48;
  const NAME_PADDING = 0.7;
  const DEALER_ICON = 0.95;

  let width = $state(0);
  let height = $state(0);
  const layout = $derived(layOutRoom(tables.length, mostSeats(tables), ends === 'circle', width || 1, height || 1));
  const track = $derived(layout.tables.map(({ x, y }) => `${x},${y}`).join(' '));
  const pixels = (length: number): string => `${length * SET_AT}px`;

  function seatAt(position: number, seat: number): Seat {
    const middle = layout.tables[position] ?? { x: 0, y: 0 };
    const { x = 0, y = 0, width = 0 } = seatsAround(tables[position]?.players.length ?? 0)[seat] ?? {};
    return { x: middle.x + x, y: middle.y + y, width };
  }

  /** Where a mover sets out from: a seat that an arrival takes over, so that nobody who stays has to shift. */
  function startOf(arrival: Arrival): Point {
    const position = tables.findIndex(({ number }) => number === arrival.from);
    const turn = arrivals.filter(({ from }) => from === arrival.from).indexOf(arrival);
    const successor = arrivals.filter(({ to }) => to === arrival.from)[turn];
    if (!successor) return layout.tables[position] ?? { x: 0, y: 0 };
    return seatAt(position, tables[position]?.players.indexOf(successor.label) ?? 0);
  }

  function nameSize(label: string, seat: Seat, deals: boolean): number {
    return Math.min(1, (seat.width - NAME_PADDING - (deals ? DEALER_ICON : 0)) / boldWidth(label));
  }
</script>

<div class="map" role="group" aria-label={t('board-room')} bind:clientWidth={width} bind:clientHeight={height}>
  <div class="content" style:font-size="{SET_AT}px" style:transform="scale({layout.typeSize / SET_AT})">
    <svg class="track" viewBox="-50 -50 100 100" aria-hidden="true">
      {#if ends === 'circle' && tables.length > 2}<polygon points={track} />{:else}<polyline points={track} />{/if}
    </svg>
    {#each tables as table, position (table.number)}
      {const { emblem, colour } = $derived(tableIdentity(table.number))}
      {const middle = $derived(layout.tables[position] ?? { x: 0, y: 0 })}
      <section class="table" id="map-table-{table.number}">
        <h3 style:left={pixels(middle.x)} style:top={pixels(middle.y)} style:background={colour}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d={emblem} /></svg>
          <b class={{ long: table.number > 9 }} role="img" aria-label={t('table', { table: table.number })}>
            {table.number}
          </b>
          {#if table.ready}<span class="tag ready"><Icon name="check-bold" />{t('board-ready')}</span>{/if}
        </h3>
        {#each table.players as label, index (`${index} ${label}`)}
          {const seat = $derived(seatAt(position, index))}
          {const arrival = $derived(arrivals.find((other) => other.label === label && other.to === table.number))}
          {const start = $derived(arrival ? startOf(arrival) : seat)}
          {const size = $derived(nameSize(label, seat, label === table.dealer))}
          <div
            class={['seat', { arriving: arrival, staying: arrivals.length > 0 && !arrival }]}
            style:left={pixels(seat.x)}
            style:top={pixels(seat.y)}
            style:--from-x={pixels(start.x - seat.x)}
            style:--from-y={pixels(start.y - seat.y)}
          >
            <p style:max-width={pixels(seat.width)} style:border-color={arrival ? undefined : colour}>
              <bdi class={{ wrapped: size < SMALLEST_NAME }} style:font-size="{Math.max(size, SMALLEST_NAME)}em">
                {label}
              </bdi>
              {#if label === table.dealer}
                <span class="dealer" role="img" aria-label={t('deals')}><Icon name="cards" /></span>
              {/if}
              {#if arrival?.tie}<span class={['tag tie', { below: seat.y > middle.y }]}>
                  {t('board-tie-mark')}
                </span>{/if}
            </p>
          </div>
        {/each}
      </section>
    {/each}
  </div>
</div>

<style>
  .map {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }
  /* The content has no size of its own. It is the point from which everything is placed. */
  .content {
    position: absolute;
    top: 50%;
    left: 50%;
    font-weight: 700;
    line-height: 1.2;
  }
  .track {
    position: absolute;
    width: 100em;
    height: 100em;
    margin: -50em;
    fill: none;
    stroke: var(--edge);
    stroke-width: 0.24;
    stroke-linecap: round;
    stroke-dasharray: 0 0.55;
  }
  h3,
  .seat {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  h3 {
    width: 6.4em;
    height: 6.4em;
    margin: -3.2em;
    font-size: 1em;
    color: var(--on-felt);
    border-radius: 50%;
  }
  h3 > svg {
    width: 2.5em;
    fill: currentColor;
  }
  h3 b {
    margin-left: 0.06em;
    font-size: 2.7em;
    line-height: 1;
  }
  h3 .long {
    font-size: 2.3em;
  }
  .seat {
    z-index: 1;
    width: 9em;
    height: 1.5em;
    margin: -0.75em -4.5em;
  }
  p {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 2.4em;
    min-height: 1.42em;
    padding: 0 0.26em;
    color: var(--ink);
    background: var(--card);
    border: 0.07em solid;
    border-radius: 0.6em;
  }
  bdi {
    white-space: nowrap;
  }
  .wrapped {
    line-height: 0.98;
    text-align: center;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .dealer {
    display: flex;
    margin-left: 0.15em;
    font-size: 0.68em;
  }
  .staying bdi {
    font-weight: 400;
  }
  .arriving {
    z-index: 2;
    animation: travel 1.8s 0.9s ease-in-out backwards;
  }
  .arriving p {
    color: var(--on-gold);
    background: var(--gold);
    box-shadow: 0 0 0 0.06em var(--on-gold);
  }
  @keyframes travel {
    from {
      transform: translate(var(--from-x), var(--from-y));
    }
  }
  .tag {
    position: absolute;
    padding: 0 0.35em;
    white-space: nowrap;
    color: var(--on-gold);
    border-radius: 0.6em;
  }
  .ready {
    left: 94%;
    font-size: 0.7em;
    background: var(--gold);
  }
  .tie {
    top: -0.85em;
    right: -0.2em;
    font-size: 0.42em;
    background: var(--card);
    border: 0.1em solid;
  }
  .below {
    top: auto;
    bottom: -0.85em;
  }
</style>

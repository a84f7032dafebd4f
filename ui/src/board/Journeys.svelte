<!-- @component A line for each player, with no name, in the colour of the rules that they first learnt. -->
<script lang="ts">
  import { tableColour, tableIdentity } from '../design/table-identity';
  import type { JourneyPath, PathStop } from '../protocol';
  import { getSay } from '../wording/context';

  const { tables, paths, games }: { tables: number[]; paths: JourneyPath[]; games: number } = $props();
  const t = getSay();
  const WIDTH = 1000;
  const HEIGHT = 440;
  const TOP = 36;
  /** The share of a row's height that its lines take up. */
  const BAND = 0.68;

  const row = $derived((HEIGHT - TOP) / tables.length);
  const badge = $derived(Math.min(44, row * 0.86));
  const mostLanes = $derived(Math.max(1, ...paths.flatMap(({ stops }) => stops.map(({ lanes }) => lanes))));
  const lineWidth = $derived(Math.min(9, (row * BAND * 0.72) / mostLanes));
  const left = $derived(badge * 2.2 + 30);
  const right = $derived(WIDTH - mostLanes * badge * 0.9 - 30);
  const numbers = $derived(Array.from({ length: games }, (_, index) => index + 1));

  const x = (game: number): number => left + ((game - 1) * (right - left)) / Math.max(1, games - 1);
  const middle = (table: number): number => HEIGHT - (tables.indexOf(table) + 0.5) * row;
  const y = ({ table, lane, lanes }: PathStop): number =>
    middle(table) + ((lanes - 1) / 2 - lane) * ((row * BAND) / mostLanes);

  /** The SVG path of one player's journey. A game that they missed leaves a gap. */
  function line(stops: PathStop[]): string {
    const pieces = stops.map((stop, index) => {
      const end = `${x(stop.game)} ${y(stop)}`;
      const before = stops[index - 1];
      if (before?.game !== stop.game - 1) return `M${end}h0`;
      const halfway = x(stop.game - 0.5);
      return `C${halfway} ${y(before)} ${halfway} ${y(stop)} ${end}`;
    });
    return pieces.join('');
  }
</script>

<!-- A table has its own colour here. In its ring's colour, all the lines would be alike. -->
{#snippet emblem(table: number, across: number, down: number, size: number)}
  <g transform="translate({across} {down}) scale({size / 32})">
    <circle r="16" style:fill={tableColour(table)} />
    <path class="emblem" d={tableIdentity(table).emblem} transform="translate(-12 -12)" />
  </g>
{/snippet}

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={t('journeys-title')}>
  {#each tables as table (table)}
    <rect y={middle(table) - row * 0.47} width={WIDTH} height={row * 0.94} rx={Math.min(24, row * 0.47)} />
    {@render emblem(table, badge * 0.6, middle(table), badge)}
    <text x={badge * 1.25} y={middle(table) + badge * 0.26} font-size={badge * 0.72}>{table}</text>
  {/each}
  {#each numbers as game (game)}
    <text x={x(game)} y="22" text-anchor="middle" font-size={Math.min(22, (right - left) / games / 4.6)}>
      {t('game', { game })}
    </text>
  {/each}
  {#each paths as { first_rules, stops }, index (index)}
    {const last = $derived(stops.at(-1))}
    <path class="journey" d={line(stops)} stroke-width={lineWidth} style:stroke={tableColour(first_rules)} />
    <!-- Each table's players in the end, as the emblems of their first tables, for whoever cannot tell the colours. -->
    {#if last?.game === games}
      {@render emblem(first_rules, right + 20 + (last.lane + 0.5) * badge * 0.9, middle(last.table), badge * 0.84)}
    {/if}
  {/each}
</svg>

<style>
  svg {
    flex: 1;
    width: 100%;
    min-height: 0;
    fill: var(--ink);
  }
  rect {
    fill: var(--card);
    stroke: var(--line);
  }
  .journey {
    fill: none;
    stroke-linecap: round;
  }
  .emblem {
    fill: var(--on-felt);
  }
</style>

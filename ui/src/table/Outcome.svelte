<!-- @component The end of a card game: who won, every place, and what decided them. -->
<script lang="ts" module>
  import type { Card } from '../protocol';

  export interface Verdict {
    /** A sentence on what decides the places. */
    rule: string;
    /** What a seat had at the end, by that rule. */
    score: (seat: number) => string;
    /** The cards that won. */
    cards?: Card[];
  }
</script>

<script lang="ts">
  import { getSay } from '../wording/context';
  import Confetti from './Confetti.svelte';
  import { getTable } from './context';
  import { pop, turnOver } from './motion';
  import Portrait, { type Mood } from './Portrait.svelte';

  interface Props {
    places: number[];
    verdict: Verdict;
    moodOf: (seat: number) => Mood | undefined;
  }

  const { places, verdict, moodOf }: Props = $props();
  const t = getSay();
  const { table, Face } = $derived.by(getTable());
  const order = $derived(places.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place));
  const winners = $derived(order.filter(({ place }) => place === 1).map(({ seat }) => seat));
  const isAllLevel = $derived(winners.length === places.length);
  /** The most winners whom the heading names. The places show them all. */
  const MOST_NAMED = 3;
  const names = $derived(winners.map((seat) => table.names[seat]));
  const named = $derived(names.length > MOST_NAMED ? [names[0], `+${names.length - 1}`] : names);
</script>

{#if !isAllLevel}<Confetti />{/if}
<section class={['outcome', { long: order.length > 5 }]} {@attach pop()}>
  <header>
    {#if winners[0] !== undefined && winners.length === 1}
      <Portrait seat={winners[0]} isBot={table.bots[winners[0]] ?? false} mood="glad" />
    {/if}
    <h2>{isAllLevel ? t('all-level') : t('winners', { names: named })}</h2>
    {#if verdict.cards}
      <span class="cards-that-won">
        {#each verdict.cards as card, at (at)}<span {@attach turnOver(300 + at * 150)}>
            <Face {card} isSmall />
          </span>{/each}
      </span>
    {/if}
  </header>
  <p class="why">{verdict.rule}</p>
  <ol>
    {#each order as { place, seat } (seat)}
      <li class={{ you: seat === table.view.seat }}>
        <b>{place}</b>
        <Portrait {seat} isBot={table.bots[seat] ?? false} mood={place === 1 ? 'glad' : moodOf(seat)} />
        <span class="standing"><bdi>{table.names[seat]}</bdi> <span class="score">{verdict.score(seat)}</span></span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    position: relative;
    flex: none;
    max-width: 100%;
    margin: auto;
    padding: 0.4em 0.6em;
    line-height: 1.15;
    overflow-wrap: anywhere;
    color: var(--ink);
    background: var(--paper);
    border: 3px solid var(--gold);
    border-radius: 12px;
  }
  header {
    --portrait-width: calc(4em * var(--shrink, 1));
    --card-width: 2.2em;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
  h2 {
    font-size: calc(1em + 0.6em * var(--shrink, 1));
    color: var(--accent);
  }
  .cards-that-won {
    display: flex;
    gap: 2px;
  }
  .why {
    max-width: 30em;
    margin: 0.2em auto 0.3em;
    font-size: max(12px, 0.9em);
    text-align: center;
  }
  .long ol {
    columns: 2;
    column-gap: 0.4em;
  }
  li {
    --portrait-width: 1.7em;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 1px 0.2em;
    border-radius: 6px;
    break-inside: avoid;
  }
  b {
    flex: none;
    min-width: 1.2em;
    text-align: right;
  }
  .standing {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.8em;
  }
  .score {
    font-size: max(11px, 0.85em);
    color: var(--muted);
  }
  .you {
    background: var(--warn-light);
  }
</style>

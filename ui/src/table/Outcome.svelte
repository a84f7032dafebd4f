<!-- @component The places at the end of a card game. -->
<script lang="ts">
  import type { TableScreen } from '../protocol';
  import { getSay } from '../wording/context';
  import { pop } from './motion';

  const { table, places }: { table: TableScreen; places: number[] } = $props();
  const t = getSay();
  const order = $derived(places.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place));
  const names = $derived(order.filter(({ place }) => place === 1).map(({ seat }) => table.names[seat]));
</script>

<section class="outcome" {@attach pop}>
  <h2>{names.length === places.length ? t('all-level') : t('winners', { names })}</h2>
  <ol style:columns={order.length > 4 ? 2 : 1}>
    {#each order as { place, seat } (seat)}
      <li class={{ you: seat === table.view.seat }}><b>{place}</b> <bdi>{table.names[seat]}</bdi></li>
    {/each}
  </ol>
</section>

<style>
  section {
    max-width: 90cqw;
    padding: 0.4em 0.8em;
    line-height: 1.2;
    overflow-wrap: anywhere;
    color: var(--ink);
    background: var(--paper);
    border: 3px solid var(--gold);
    border-radius: 12px;
  }
  h2 {
    font-size: 1.15em;
    color: var(--accent);
  }
  li {
    text-align: left;
  }
  .you {
    font-weight: 700;
  }
</style>

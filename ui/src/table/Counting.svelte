<!-- @component The star on a card that counts toward a set. It stands on the card's top edge, where it covers nothing. -->
<script lang="ts">
  import cards from '../../../design/cards.json';
  import type { Card } from '../protocol';
  import { getTable } from './context';
  import { isSameCard } from './view';

  const { card }: { card: Card } = $props();
  const { table } = $derived.by(getTable());
</script>

{#if table.hint.counting.some((other) => isSameCard(card, other))}
  <svg class="counting" viewBox="-56 -56 112 112" aria-hidden="true"><path d={cards.star} /></svg>
{/if}

<style>
  svg {
    --width: max(13px, calc(var(--card-width) * 0.32));
    position: absolute;
    top: calc(var(--width) * -0.7);
    left: calc((var(--card-width) - var(--width)) / 2);
    width: var(--width);
    fill: var(--gold);
    stroke: var(--ink);
    stroke-width: 7;
    stroke-linejoin: round;
  }
</style>

<script lang="ts" module>
  import type { Suit } from './protocol';

  // The second character asks for the plain sign, not the emoji.
  export const SYMBOLS: Record<Suit, string> = {
    clubs: '♣\ufe0e',
    diamonds: '♦\ufe0e',
    hearts: '♥\ufe0e',
    spades: '♠\ufe0e',
  };

  export function isRed(suit: string): boolean {
    return suit === 'diamonds' || suit === 'hearts';
  }
</script>

<script lang="ts">
  import type { Card } from './protocol';
  import type { Say } from './speech';

  const { card, t }: { card: Card; t: Say } = $props();
  const index = $derived(card.rank === 1 ? t('ace-letter') : card.rank);
</script>

<svg class={{ red: isRed(card.suit) }} viewBox="0 0 100 140" role="img" aria-label={t('card-name', card)}>
  <rect x="1.5" y="1.5" width="97" height="137" rx="9" />
  {#each [0, 180] as turn (turn)}
    <g transform="rotate({turn} 50 70)">
      <text x="17" y="28" font-size="27" font-weight="700">{index}</text>
      <text x="17" y="47" font-size="20">{SYMBOLS[card.suit]}</text>
    </g>
  {/each}
  <text x="50" y="90" font-size="58">{SYMBOLS[card.suit]}</text>
</svg>

<style>
  svg {
    display: block;
    width: var(--card-width, 5em);
    fill: var(--ink);
    text-anchor: middle;
  }
  .red {
    fill: var(--red);
  }
  rect {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>

<script lang="ts" module>
  import type { Card, Suit } from './protocol';
  import type { Say } from './wording/say';

  // Each symbol's second character asks for the plain sign, not the emoji.
  export const SYMBOLS: Record<Suit, string> = {
    clubs: '♣\ufe0e',
    diamonds: '♦\ufe0e',
    hearts: '♥\ufe0e',
    spades: '♠\ufe0e',
  };

  export function isRed(suit: string): boolean {
    return suit === 'diamonds' || suit === 'hearts';
  }

  export function cardName(card: Card, t: Say): string {
    return card.rank === 0 ? t('card-joker') : t('card-name', card);
  }

  export function rankLetter(rank: number, t: Say): string {
    if (rank === 0) return '★';
    const name = ({ 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' } as const)[rank];
    return name ? t(`${name}-letter`) : String(rank);
  }
</script>

<script lang="ts">
  import cards from '../../design/cards.json';
  import { getSay } from './wording/context';

  /** A card that `isSmall` has only its rank and its suit, which can then be read at a fingertip's size. */
  const { card, isSmall = false }: { card: Card; isSmall?: boolean } = $props();
  const t = getSay();
  const PIPS: Record<number, { size: number; at: number[][] } | undefined> = cards.pips;
  const HATS: Record<number, string | undefined> = cards.hats;
  const pips = $derived(PIPS[card.rank]);
  const hat = $derived(HATS[card.rank]);
</script>

{#snippet pip(x: number, y: number, size: number, turned = false)}
  <path
    d={card.rank ? cards.suits[card.suit] : cards.star}
    transform="translate({x} {y}) scale({size / 100}) rotate({turned ? 180 : 0})"
  />
{/snippet}

<svg
  class={['card-face always-light', { red: isRed(card.suit) }]}
  viewBox="0 0 100 140"
  role="img"
  aria-label={cardName(card, t)}
>
  <rect x="1" y="1" width="98" height="138" rx="9" />
  {#if isSmall}
    {#if card.rank}<text class="large" x="50" y="68">{rankLetter(card.rank, t)}</text>{/if}
    {@render pip(50, card.rank ? 104 : 70, 56)}
  {:else}
    {#each [0, 180] as turn (turn)}
      <g transform="rotate({turn} 50 70)">
        {#if card.rank}
          <text x="15" y="27" textLength={card.rank === 10 ? 23 : undefined} lengthAdjust="spacingAndGlyphs">
            {rankLetter(card.rank, t)}
          </text>
        {/if}
        {@render pip(14, card.rank ? 38 : 18, card.rank ? cards.corner : 19)}
      </g>
    {/each}
  {/if}
  {#if pips && !isSmall}
    {#each pips.at as [x = 0, y = 0], index (index)}{@render pip(x, y, pips.size, y > 70)}{/each}
  {:else if hat && !isSmall}
    <path d={cards.body} />
    <circle class="skin" cx="50" cy="67" r="14" />
    <path class="gold" d={hat} />
    <path class="face" d={cards.face} />
    {#if card.rank}<g class="badge">{@render pip(50, 94, 15)}</g>{/if}
  {/if}
</svg>

<style>
  svg {
    fill: var(--ink);
  }
  .red {
    fill: var(--suit-red);
  }
  text {
    font-size: 28px;
    font-weight: 700;
    text-anchor: middle;
  }
  .large {
    font-size: 68px;
  }
  rect,
  .skin,
  .gold {
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  rect,
  .skin,
  .badge {
    fill: var(--card);
  }
  .gold {
    fill: var(--gold);
  }
  .face {
    fill: var(--ink);
  }
</style>

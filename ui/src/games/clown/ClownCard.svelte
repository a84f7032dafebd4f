<!-- @component One of Clown Standoff's numbers. -->
<script lang="ts">
  import type { Card } from '../../protocol';

  const { card, isSmall = false }: { card: Card; isSmall?: boolean } = $props();
  const COLOURS = ['#174a9c', '#0f6b5c', '#5b6b0f', '#9a4a00', '#7b2d8e', '#b01818'];
</script>

<svg class="card-face" viewBox="0 0 100 140" role="img" aria-label={String(card.rank)} fill={COLOURS[card.rank - 1]}>
  <rect x="1" y="1" width="98" height="138" rx="9" fill="#fff" stroke="#17211b" stroke-width="1.5" />
  {#if isSmall}
    <text x="50" y="102" font-size="92" font-weight="800" text-anchor="middle">{card.rank}</text>
  {:else}
    <text x="26" y="44" font-size="44" font-weight="800" text-anchor="middle">{card.rank}</text>
    <circle cx="33" cy="90" r="12" /><circle cx="79" cy="90" r="12" />
    <circle cx="56" cy="100" r="25" fill="#fff" stroke="#17211b" stroke-width="1.5" />
    <path d="M42 80L62 42L72 82Z" /><circle cx="62" cy="42" r="5" fill="#fcd34d" />
    <path d="M47 91v5M65 91v5M43 108q13 15 26 0" fill="none" stroke="#17211b" stroke-width="3" stroke-linecap="round" />
    <circle cx="56" cy="103" r="6" fill="#d92626" />
  {/if}
</svg>

<!-- @component A card, face up, as its game draws it. -->
<script lang="ts">
  import PlayingCard from '../PlayingCard.svelte';
  import type { Card, View } from '../protocol';
  import type { Say } from '../speech';
  import ClownCard from './ClownCard.svelte';

  const { card, view, t }: { card: Card; view: View; t: Say } = $props();
</script>

{#if view.scene.game === 'clown-standoff'}<ClownCard {card} />{:else}<PlayingCard {card} {t} />{/if}

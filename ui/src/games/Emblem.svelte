<!-- @component Three cards that stand for a card game. -->
<script lang="ts">
  import type { CardGame } from '../protocol';
  import { GAMES } from '.';

  const { cardGame }: { cardGame: CardGame } = $props();
  const { emblem, Face } = $derived(GAMES[cardGame]);
</script>

<div aria-hidden="true">
  {#each emblem as Picture, at (at)}
    <span style:rotate="{(at - 1) * 14}deg">
      {#if typeof Picture === 'function'}<Picture />{:else}<Face card={Picture} />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    --card-width: 46px;
    display: flex;
    padding: 2px 0 6px;
  }
  span {
    margin: 0 -10px;
    transform-origin: bottom;
  }
</style>

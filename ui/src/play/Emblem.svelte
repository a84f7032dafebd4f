<!-- @component Three cards that stand for a card game. -->
<script lang="ts">
  import PlayingCard from '../PlayingCard.svelte';
  import type { CardGame } from '../protocol';
  import type { Say } from '../speech';
  import Back from '../table/Back.svelte';
  import ClownCard from '../table/ClownCard.svelte';
  import Pie from '../table/Pie.svelte';

  const { cardGame, t }: { cardGame: CardGame; t: Say } = $props();
  const RANKS = {
    'seven-card-bridge': [5, 6, 7],
    cheat: [0, 0, 13],
    ragnarok: [1, 11, 10],
    'clown-standoff': [1, 6, 0],
  };
</script>

<div aria-hidden="true">
  {#each RANKS[cardGame] as rank, at (at)}
    <span style:rotate="{(at - 1) * 14}deg">
      {#if cardGame === 'clown-standoff'}
        {#if rank}<ClownCard card={{ rank, suit: 'clubs' }} />{:else}<Pie face="pie" />{/if}
      {:else if rank}
        <PlayingCard card={{ rank, suit: at % 2 ? 'clubs' : 'hearts' }} {t} />
      {:else}
        <Back />
      {/if}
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

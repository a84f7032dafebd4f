<!-- @component The end of a round: its last trick, and each player's tricks in the round and in all. -->
<script lang="ts">
  import PlayingCard from '../../PlayingCard.svelte';
  import type { BridgeScene } from '../../protocol';
  import { pop } from '../../table/motion';
  import Player from '../../table/Player.svelte';
  import type { NewsOf } from '../../table/view';
  import { getSay } from '../../wording/context';

  const { news, scene }: { news: NewsOf<'round-over'>; scene: BridgeScene } = $props();
  const t = getSay();
  const most = $derived(Math.max(...scene.totals));
</script>

<p class="shout" {@attach pop()}>{t('news-round-over', news)}</p>
<ol class={{ 'two-rows': news.tricks.length > 4 }}>
  {#each news.tricks as count, seat (seat)}
    {const card = $derived(scene.trick.find((played) => played.seat === seat)?.card)}
    <li class={{ leading: scene.totals[seat] === most }}>
      <Player {seat} mood={scene.totals[seat] === most ? 'glad' : 'calm'} />
      <span class="tally">
        {#if card}<span class={{ won: scene.taker === seat }}><PlayingCard {card} isSmall /></span>{/if}
        <span class="caption" {@attach pop(500 + seat * 150)}>+{count}</span>
      </span>
      <b class="caption" {@attach pop(1500)}>{t('bridge-in-all', { count: scene.totals[seat] })}</b>
    </li>
  {/each}
</ol>

<style>
  p.shout {
    font-size: min(11cqh, 7cqw);
  }
  ol {
    --card-width: max(22px, min(11cqh, 8cqw));
    --portrait-width: min(22cqh, 16cqw);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
    width: 100%;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em;
    width: min(9em, 24%);
    padding: 0.2em 0;
    line-height: 1.1;
    border-radius: 10px;
  }
  .leading {
    background: #0b3520;
    box-shadow: 0 0 0 2px var(--gold);
  }
  .tally {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 1.3em;
  }
  .won {
    border-radius: 3px;
    box-shadow: 0 0 0 3px var(--gold);
  }
  b {
    color: var(--gold);
  }
  @container (max-width: 700px) {
    .two-rows {
      --card-width: 20px;
      --portrait-width: 9cqh;
    }
  }
</style>

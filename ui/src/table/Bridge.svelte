<script lang="ts">
  import PlayingCard from '../PlayingCard.svelte';
  import type { BridgeScene, Card } from '../protocol';
  import Felt from './Felt.svelte';
  import { arrive } from './motion';
  import { listed, same, type Sitting } from './sitting';
  import Spot from './Spot.svelte';

  const { sitting, scene }: { sitting: Sitting; scene: BridgeScene } = $props();
  const { t, act, table } = $derived(sitting);
  const { view, names } = $derived(table);
  const canPoint = $derived(listed(view, 'point').length > 0);
  const leads = $derived(scene.taker !== null || !scene.trick.length);
  const prompt = $derived(t(canPoint ? `bridge-point-${scene.pointing}` : leads ? 'bridge-lead' : 'bridge-follow'));
  const holding = {
    canPick: (card: Card): boolean => listed(view, 'play').some((play) => same(play.card, card)),
    pick: (card: Card): void => act({ do: 'play', card }),
  };
</script>

<Felt
  {sitting}
  {prompt}
  {holding}
  progress={t('bridge-round', scene)}
  standing={(seat) => ({ note: t('bridge-tricks', { count: scene.totals[seat] }) })}
>
  {#each scene.trick as [seat, card] (`${seat} ${card.rank} ${card.suit}`)}
    {const fingers = $derived(names.filter((_, finger) => scene.fingers[finger] === seat))}
    <div class={['played', { many: names.length > 4 }]} {@attach arrive(seat)}>
      <Spot caption={names[seat] ?? ''} won={scene.taker === seat}>
        {#if canPoint}
          <button
            class="point"
            title={t('bridge-point-at', { name: names[seat] })}
            data-first
            onclick={() => act({ do: 'point', at: seat })}
          >
            <PlayingCard {card} {t} />
          </button>
        {:else}
          <PlayingCard {card} {t} />
        {/if}
      </Spot>
      {#if scene.own_finger === seat}<b class="finger">▲ {t('bridge-your-finger')}</b>{/if}
      {#each fingers as name, at (at)}<bdi class="finger">▲ {name}</bdi>{/each}
    </div>
  {/each}
</Felt>

<style>
  .played {
    display: flex;
    flex-direction: column;
    align-items: center;
    align-self: start;
  }
  .many {
    --card-width: min(13.5cqh, 11cqw);
  }
  .finger {
    max-width: calc(var(--card-width) * 1.25);
    overflow: hidden;
    font-size: 0.78em;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
    color: var(--gold);
  }
</style>

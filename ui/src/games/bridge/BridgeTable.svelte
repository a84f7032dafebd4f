<script lang="ts">
  import PlayingCard, { rankLetter, SYMBOLS } from '../../PlayingCard.svelte';
  import type { BridgeScene, Card } from '../../protocol';
  import Captioned from '../../table/Captioned.svelte';
  import { getTable } from '../../table/context';
  import { arrive } from '../../table/motion';
  import type { SeatStatus } from '../../table/Chair.svelte';
  import TableLayout from '../../table/TableLayout.svelte';
  import { actionsOfKind, isSameCard, latestNewsOf, ownHand } from '../../table/view';
  import { getSay } from '../../wording/context';
  import RoundOver from './RoundOver.svelte';

  const { scene }: { scene: BridgeScene } = $props();
  const t = getSay();
  const { act, table } = $derived.by(getTable());
  const { view, names, explanation } = $derived(table);
  const canPoint = $derived(actionsOfKind(view, 'point').length > 0);
  const leads = $derived(scene.taker !== null || !scene.trick.length);
  const prompt = $derived.by(() => {
    if (canPoint) return t(scene.pointing === 1 ? 'bridge-point-1' : 'bridge-point-2');
    return t(leads ? 'bridge-lead' : 'bridge-follow');
  });
  const tip = $derived.by(() => {
    const hand = ownHand(view);
    if (canPoint) return undefined;
    if (leads) return t('bridge-tip-lead');
    if (!hand.every(handControl.canPick)) return t('bridge-tip-follow');
    return hand.some(({ suit }) => suit === scene.trick[0]?.card.suit) ? undefined : t('bridge-tip-free');
  });
  const roundOver = $derived(latestNewsOf(view, 'round-over'));
  const tricksOf = (seat: number): string => t('bridge-tricks', { count: scene.totals[seat] });
  const handControl = {
    canPick: (card: Card): boolean => actionsOfKind(view, 'play').some((play) => isSameCard(play.card, card)),
    pick: (card: Card): void => act({ do: 'play', card }),
  };

  /** Each seat shows the card that it pointed at. */
  function status(seat: number): SeatStatus {
    const card = scene.trick.find((played) => played.seat === scene.fingers[seat])?.card;
    const finger = card ? ` · ▲\u00a0${rankLetter(card.rank, t)}${SYMBOLS[card.suit]}` : '';
    return { note: tricksOf(seat) + finger, mood: scene.taker === seat && !view.places ? 'glad' : undefined };
  }
</script>

{#snippet moment()}{#if roundOver}<RoundOver news={roundOver} {scene} />{/if}{/snippet}

<TableLayout
  {prompt}
  {tip}
  {handControl}
  {status}
  progress={t('bridge-round', scene)}
  verdict={{ rule: t('bridge-outcome'), score: tricksOf }}
  moment={roundOver && moment}
>
  {#each scene.trick as { seat, card } (`${seat} ${card.rank} ${card.suit}`)}
    {const fingers = $derived(scene.fingers.filter((finger) => finger === seat).length)}
    <div class="played" {@attach arrive(seat)}>
      <Captioned caption={names[seat] ?? ''} won={scene.taker === seat}>
        {#if canPoint}
          <button
            class="point"
            title={t('bridge-point-at', { name: names[seat] })}
            data-first
            onclick={() => act({ do: 'point', at: seat })}
          >
            <PlayingCard {card} />
          </button>
        {:else}
          <PlayingCard {card} />
        {/if}
      </Captioned>
      {#if fingers || scene.own_finger === seat}
        <b class="finger">{'▲'.repeat(fingers)} {scene.own_finger === seat ? `▲ ${t('bridge-your-finger')}` : ''}</b>
      {/if}
    </div>
  {/each}
  {#if explanation}
    <p class="why">
      {t.coded('explain', explanation)}
      {#if 'trumps' in explanation && explanation.trumps}{t('explain-trumps', { suit: explanation.trumps })}{/if}
    </p>
  {/if}
</TableLayout>

<style>
  .played {
    display: flex;
    flex-direction: column;
    align-items: center;
    align-self: start;
  }
  .finger {
    font-size: max(11px, 0.85em);
    line-height: 1.1;
    color: var(--gold);
  }
</style>

<!-- @component The viewer's own cards. They overlap as far as they must, and then take more rows. -->
<script lang="ts">
  import type { Card } from '../protocol';
  import { getSay } from '../wording/context';
  import { getTable } from './context';
  import Counting from './Counting.svelte';
  import { arrive } from './motion';
  import { isSameCard, ownHand } from './view';

  export interface HandControl {
    /** The positions of the chosen cards in the hand. Without this list, a card is played by picking it. */
    chosen?: number[];
    canPick: (card: Card) => boolean;
    pick: (card: Card, position: number) => void;
  }

  const { handControl }: { handControl: HandControl } = $props();
  const t = getSay();
  const { table, Face } = $derived.by(getTable());
  /** A fingertip needs about this many pixels of a card. */
  const LEAST_SHOWING = 30;
  const cards = $derived(ownHand(table.view));
  const isTurn = $derived(cards.some(handControl.canPick));
  let width = $state(0);
  let current = $state(0);
  const inARow = $derived(Math.max(1, Math.floor((width - 60) / LEAST_SHOWING)));
  const rows = $derived(Math.max(1, Math.ceil(cards.length / inARow)));

  // A card's key also says which copy it is, since two decks hold each card twice.
  const keyOf = (card: Card, at: number): string =>
    `${card.rank} ${card.suit} ${at - cards.findIndex((other) => isSameCard(card, other))}`;

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, at: number): void {
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: cards.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('button')[(next + cards.length) % cards.length]?.focus();
  }
</script>

<div
  class={['hand', { rows: rows > 1 }]}
  role="group"
  aria-label={t('your-cards')}
  bind:clientWidth={width}
  style:--before-last={Math.max(1, Math.ceil(cards.length / rows) - 1)}
>
  {#each cards as card, at (keyOf(card, at))}
    <button
      class={{
        playable: handControl.canPick(card),
        dim: isTurn && !handControl.canPick(card),
      }}
      data-weighty
      aria-pressed={handControl.chosen?.includes(at)}
      tabindex={at === Math.min(current, cards.length - 1) ? 0 : -1}
      onfocus={() => (current = at)}
      onclick={() => handControl.pick(card, at)}
      onkeydown={(event) => onkeydown(event, at)}
      {@attach arrive('deck')}
    >
      <Face {card} /><Counting {card} />
    </button>
  {/each}
</div>

<style>
  .hand {
    --card-width: min(11 * var(--high), 21cqw);
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--before-last), minmax(0, calc(var(--card-width) + 5px))) var(--card-width);
    grid-auto-rows: calc(var(--card-width) * 0.72);
    justify-content: center;
    padding: 16px 8px calc(var(--card-width) * 0.68 + 8px);
  }
  .rows {
    --card-width: min(8.5 * var(--high), 15cqw);
    flex-shrink: 1;
    max-height: calc(32 * var(--high));
    overflow: hidden auto;
  }
  .hand button,
  .hand button:hover:enabled,
  .hand button[aria-pressed] {
    position: relative;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    padding: 0;
    background: none;
    border: 0;
    border-radius: 9%/6%;
    box-shadow: -1px 1px 3px #0007;
  }
  .hand button[aria-pressed='true'],
  .hand button[aria-pressed='true']:hover:enabled {
    translate: 0 -12px;
    box-shadow: 0 0 0 3px var(--gold);
  }
  .dim {
    translate: 0 6px;
    filter: brightness(0.62);
  }
  @media (hover: hover) {
    .playable:not([aria-pressed='true']):hover {
      translate: 0 -5px;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    button {
      transition: translate 0.12s;
    }
  }
</style>

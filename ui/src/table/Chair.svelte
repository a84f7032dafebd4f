<!-- @component A player at the table: who they are, how they stand, and as much of their hand as may be seen. -->
<script lang="ts" module>
  import type { Mood } from './Portrait.svelte';

  export interface SeatStatus {
    note: string;
    out?: boolean;
    team?: number;
    mood?: Mood;
  }
</script>

<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import CardBack from './CardBack.svelte';
  import { getTable, type SeatButton } from './context';
  import Counting from './Counting.svelte';
  import Key from './Key.svelte';
  import { pop } from './motion';
  import Portrait from './Portrait.svelte';

  interface Props {
    seat: number;
    status: SeatStatus;
    showsHand: boolean;
    button?: SeatButton;
  }

  const { seat, status, showsHand, button }: Props = $props();
  const { table, marks, Face } = $derived.by(getTable());
  const { view } = $derived(table);
  const hand = $derived(view.hands[seat]);
  /** The most backs that are drawn of a hand. */
  const MOST_BACKS = 10;
  /** The most open cards that lie side by side. More overlap. */
  const MOST_SIDE_BY_SIDE = 3;
  // The viewer's own cards are in their hand.
  const openCards = $derived(seat === view.seat ? null : hand?.cards);
  const isFanned = $derived(view.hands.some(({ count }) => count > MOST_SIDE_BY_SIDE));
  const isAwaited = $derived(view.awaited.includes(seat) && !view.race);
  const mark = $derived(marks?.[seat]);
</script>

<li
  class={['chair', `team-${status.team}`, { awaited: isAwaited, out: status.out, open: openCards, pressable: button }]}
  data-source={seat}
  aria-current={isAwaited}
>
  <span class="person">
    <Portrait {seat} isBot={table.bots[seat] ?? false} mood={status.mood} />
    <span>
      <b class="name"><bdi>{table.names[seat]}</bdi></b>
      <span class="note">{status.note}</span>
    </span>
  </span>
  {#if button}
    {const label = $derived([button.label, button.key].join(' ').trim())}
    <button name={button.name} aria-label={label} aria-keyshortcuts={button.key} onclick={button.press}>
      {button.word}
      {#if button.key}<Key key={button.key} />{/if}
    </button>
  {:else if showsHand && openCards}
    <span class={['open-cards', { fan: isFanned }]}>
      {#each openCards as card, at (at)}<span><Face {card} isSmall={!isFanned} /><Counting {card} /></span>{/each}
    </span>
  {:else if showsHand}
    <span class="backs fan">
      {#each { length: Math.min(hand?.count ?? 0, MOST_BACKS) }, at (at)}<span><CardBack /></span>{/each}
    </span>
  {/if}
  {#key mark}
    {#if mark}<span class="mark" {@attach pop()}><Icon name={mark} /></span>{/if}
  {/key}
</li>

<style>
  .chair {
    position: relative;
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    /* Three players fit in a row. */
    max-width: 32.5%;
    padding: 0.15em 0.3em 0.15em 0.1em;
    line-height: 1.05;
    background: #0b3520;
    border: 2px solid transparent;
    border-radius: 10px;
  }
  .team-0 {
    background: #7a2a12;
  }
  .team-1 {
    background: #173d7c;
  }
  .awaited,
  .pressable {
    border-color: var(--gold);
    box-shadow: 0 0 10px var(--gold);
  }
  /* An arrow on the edge marks whose turn it is, and takes no room from the name. */
  .awaited::before {
    content: '';
    position: absolute;
    top: calc(50% - 6px);
    left: -3px;
    border: 6px solid transparent;
    border-left-color: var(--gold);
  }
  .out {
    background: none;
    border: 2px dashed #ffffff60;
  }
  .person {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  .name,
  .note {
    display: block;
  }
  .note {
    font-size: max(11px, 0.8em);
  }
  button,
  button:hover:enabled {
    min-height: 0;
    margin-top: 2px;
    padding: 2px 0.6em;
    font-weight: 700;
    color: var(--on-gold);
    background: var(--gold);
    border: 0;
  }
  /* The whole chair takes the tap. */
  button::after {
    content: '';
    position: absolute;
    inset: -3px;
  }
  .open-cards {
    --card-width: max(25px, calc(min(6.5 * var(--high), 8cqw) * var(--shrink, 1)));
    display: flex;
    gap: 2px;
    margin-top: 9px;
  }
  .open-cards span {
    position: relative;
  }
  .fan {
    --showing: 0.42;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0;
    margin-top: 3px;
    padding: 0 calc(var(--card-width) * (1 - var(--showing))) calc(var(--card-width) * 0.7) 0;
  }
  .open-cards.fan {
    --card-width: max(25px, calc(min(11 * var(--high), 11cqw) * var(--shrink, 1)));
  }
  .fan span {
    width: calc(var(--card-width) * var(--showing));
    height: calc(var(--card-width) * 0.7);
  }
  .backs {
    --card-width: calc(min(3.4 * var(--high), 5cqw) * var(--shrink, 1));
    --showing: 0.3;
  }
  .mark {
    position: absolute;
    z-index: 2;
    right: -0.3em;
    bottom: -0.5em;
    padding: 0.1em;
    font-weight: 700;
    white-space: nowrap;
    color: var(--ink);
    background: var(--card);
    border-radius: 1em;
  }
</style>

<!-- @component Another player: who they are, how they stand, and as much of their hand as may be seen. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import type { IconName } from '../design/icons';
  import { getSay } from '../wording/context';
  import CardBack from './CardBack.svelte';
  import { getTable } from './context';
  import { pop } from './motion';
  import { isSameCard } from './view';

  export interface SeatStatus {
    note: string;
    out?: boolean;
    team?: number;
  }

  interface Props {
    seat: number;
    status: SeatStatus;
    mark?: IconName;
    showsHand: boolean;
    /** Whether the table is too full to show the backs of cards. */
    isCrowded: boolean;
  }

  const { seat, status, mark, showsHand, isCrowded }: Props = $props();
  const t = getSay();
  const { table, Face } = $derived.by(getTable());
  const { view } = $derived(table);
  const hand = $derived(view.hands[seat]);
  const manyOpen = $derived(view.hands.reduce((open, { cards }) => open + (cards?.length ?? 0), 0) > 30);
  const isAwaited = $derived(view.awaited.includes(seat) && !view.race);
</script>

<li
  class={[
    'chair',
    `team-${status.team}`,
    { awaited: isAwaited, out: status.out, open: hand?.cards, crowded: isCrowded || manyOpen },
  ]}
  data-source={seat}
  aria-current={isAwaited}
>
  <b class="name">{isAwaited ? '▸ ' : ''}<bdi>{table.names[seat]}</bdi></b>
  <span class="note">{table.bots[seat] ? `${t('bot')} · ` : ''}{status.note}</span>
  <span class="fan" hidden={!showsHand || (isCrowded && !hand?.cards)}>
    {#if hand?.cards}
      {#each hand.cards as card, at (at)}
        <span class={{ hinted: table.hint.some((other) => isSameCard(card, other)) }}><Face {card} /></span>
      {/each}
    {:else}
      {#each { length: Math.min(hand?.count ?? 0, 10) }, at (at)}<span><CardBack /></span>{/each}
    {/if}
  </span>
  {#key mark}
    {#if mark}<span class="mark" {@attach pop}><Icon name={mark} /></span>{/if}
  {/key}
</li>

<style>
  .chair {
    --card-width: calc(min(3.4cqh, 5cqw) * var(--shrink, 1));
    --showing: 0.3;
    position: relative;
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: min(8em, 22cqw);
    /* Three players fit in a row. */
    max-width: 30cqw;
    padding: 0.2em 0.4em 0.3em;
    line-height: 1.1;
    background: #0b3520;
    border: 2px solid transparent;
    border-radius: 10px;
  }
  .open {
    --card-width: calc(min(8cqh, 8cqw) * var(--shrink, 1));
    --showing: 0.42;
  }
  .crowded {
    min-width: min(5.4em, 22cqw);
    padding: 0.05em 0.2em;
  }
  .open.crowded {
    --card-width: calc(min(5.6cqh, 8cqw) * var(--shrink, 1));
  }
  .team-0 {
    background: #7a2a12;
  }
  .team-1 {
    background: #173d7c;
  }
  .awaited {
    border-color: var(--gold);
    box-shadow: 0 0 10px var(--gold);
  }
  .out {
    background: none;
    border: 2px dashed #ffffff60;
  }
  .name {
    text-align: center;
  }
  .note {
    font-size: max(11px, 0.8em);
    text-align: center;
  }
  .fan {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 3px;
    padding: 0 calc(var(--card-width) * (1 - var(--showing))) calc(var(--card-width) * 0.7) 0;
  }
  .fan span {
    position: relative;
    width: calc(var(--card-width) * var(--showing));
    height: calc(var(--card-width) * 0.7);
  }
  .open:is(.team-0, .team-1) {
    --showing: 0.95;
  }
  .hinted::after {
    content: '★';
    position: absolute;
    top: -2px;
    right: 0;
    font-size: 0.8em;
    color: #9a6700;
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

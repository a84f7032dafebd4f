<!-- @component The activity in one picture. On a projected screen it shows only that somebody changes table. -->
<script lang="ts">
  import cards from '../../../../design/cards.json';
  import Icon from '../../design/Icon.svelte';
  import { tableIdentity } from '../../design/table-identity';
  import { getSay } from '../../wording/context';

  const { tellsSecret }: { tellsSecret: boolean } = $props();
  const t = getSay();
  const TABLES = [
    { number: 1, x: 150, seats: [-92, -34], suit: cards.suits.spades, isRed: false, bubble: -22 },
    { number: 2, x: 570, seats: [-30, 32, 92], suit: cards.suits.hearts, isRed: true, bubble: 22 },
  ];
  const mover = tableIdentity(1).colour;
</script>

{#snippet player(x: number, y: number, colour: string, isPuzzled = false)}
  <g transform="translate({x} {y})">
    <path d="M-22 44C-22 4 22 4 22 44Z" style:fill={colour} />
    <circle r="17" style:fill={colour} />
    <path class="face" d="M-6-4v3M6-4v3{isPuzzled ? 'M-4 8h8' : 'M-6 6q6 6 12 0'}" />
  </g>
{/snippet}

{#snippet bubble(x: number, y: number, width: number)}
  <path
    class="bubble"
    d="M{x - 9} {y + 22}l9 13l9-13h{width / 2 - 31}a22 22 0 0 0 0-44h{44 - width}a22 22 0 0 0 0 44Z"
  />
{/snippet}

<figure>
  <svg viewBox="0 0 720 210" aria-hidden="true">
    <path class="hop" d="M232 118Q360-30 478 104" />
    <path class="arrowhead" d="M488 117l-26-9l18-16Z" />
    {#each TABLES as { number, x, seats, suit, isRed, bubble: shift } (number)}
      {const { emblem, colour } = $derived(tableIdentity(number))}
      {#each seats as seat (seat)}{@render player(x + seat, Math.abs(seat) > 60 ? 114 : 98, colour)}{/each}
      {#if number === 1}{@render player(x + 28, 98, colour)}{/if}
      <path class="leg" d="M{x - 70} 180v26M{x + 70} 180v26" />
      <ellipse class="edge" cx={x} cy="166" rx="122" ry="32" />
      <ellipse class="top" cx={x} cy="159" rx="122" ry="32" />
      {#each [-1, 0, 1] as card (card)}
        <g transform="translate({x + 34 + card * 24} 159) rotate({card * 14})">
          <rect class="card" x="-13" y="-18" width="26" height="36" rx="4" />
          <path
            class={['suit', { red: card === 0 }]}
            d={card ? cards.suits.spades : cards.suits.hearts}
            transform="scale(0.15)"
          />
        </g>
      {/each}
      <circle cx={x - 52} cy="158" r="20" style:fill={colour} />
      <path class="emblem" d={emblem} transform="translate({x - 67} 143) scale(1.25)" />
      {#if tellsSecret}
        {@render bubble(x + shift, 34, 156)}
        <path class={['suit', { red: isRed }]} d={suit} transform="translate({x + shift - 48} 34) scale(0.29)" />
        <text x={x + shift + 18} y="41">{t('start-picture-wins')}</text>
      {/if}
    {/each}
    <g transform="rotate(12 360 50)">{@render player(360, 34, mover, tellsSecret)}</g>
    {#if tellsSecret}<text class="puzzled" x="402" y="32">?</text>{/if}
  </svg>
  {#if tellsSecret}
    <figcaption>
      <p><Icon name="cards" />{t('start-picture-rules')}</p>
      <p><Icon name="message-off" />{t('start-picture-moves')}</p>
      <p><Icon name="forum" />{t('start-picture-talk')}</p>
    </figcaption>
  {/if}
</figure>

<style>
  figure {
    margin: 0;
    padding: 10px 14px;
    background: var(--accent-light);
    border-radius: calc(2 * var(--radius));
  }
  svg {
    display: block;
    width: 100%;
    max-height: 200px;
  }
  .face,
  .hop,
  .leg {
    fill: none;
    stroke-linecap: round;
  }
  .face {
    stroke: var(--on-felt);
    stroke-width: 2.6;
  }
  .hop {
    stroke: var(--warn-edge);
    stroke-width: 6;
    stroke-dasharray: 0 13;
  }
  .arrowhead {
    fill: var(--warn-edge);
  }
  .leg {
    stroke: var(--table-8);
    stroke-width: 9;
  }
  .edge {
    fill: var(--table-8);
  }
  .top {
    fill: var(--felt);
    stroke: var(--table-8);
    stroke-width: 4;
  }
  .card,
  .bubble,
  .emblem {
    fill: var(--on-felt);
  }
  .card,
  .bubble {
    stroke: var(--on-gold);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .suit,
  text {
    fill: var(--on-gold);
  }
  .red {
    fill: var(--suit-red);
  }
  text {
    font-size: 21px;
    font-weight: 700;
    text-anchor: middle;
  }
  .puzzled {
    font-size: 40px;
    fill: var(--ink);
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 2px 14px;
    margin-top: 6px;
    font-weight: 700;
    color: var(--accent);
  }
  p {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  @media (max-width: 799px) {
    figcaption {
      flex-direction: column;
    }
  }
</style>

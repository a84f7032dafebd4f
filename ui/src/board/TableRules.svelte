<!-- @component The reveal: each table is a card that lies face down, and one after the other they turn over to show their rules. -->
<script lang="ts">
  import cards from '../../../design/cards.json';
  import { tableIdentity } from '../design/table-identity';
  import TableBadge from '../design/TableBadge.svelte';
  import TableName from '../design/TableName.svelte';
  import { isRed } from '../PlayingCard.svelte';
  import type { RevealedTable } from '../protocol';
  import { getSay } from '../wording/context';
  import { houseRule } from '../wording/phrases';
  import Fit from './Fit.svelte';

  /** The rules that are shown are those in which any of the tables `among` differ. */
  const { tables, among }: { tables: RevealedTable[]; among: RevealedTable[] } = $props();
  const t = getSay();
  /** The seconds from one card's turn to the next. However many there are, all have turned in about four. */
  const pause = $derived(Math.min(0.8, 4 / tables.length));
  const varied = $derived(
    Object.keys(tables[0]?.rules ?? {}).filter(
      (name) => new Set(among.map(({ rules }) => houseRule(name, rules, t))).size > 1,
    ),
  );
</script>

<Fit cells={tables.length} most={1.8} gap="0.5em">
  {#each tables as table, position (table.number)}
    {const { number, rules } = $derived(table)}
    {const { colour } = $derived(tableIdentity(number))}
    <div class="table" style:--wait="{(position + 1) * pause}s">
      <div class="back" style:background={colour}><TableBadge table={number} size={1.7} />{number}</div>
      <div class="face" style:border-color={colour}>
        <h3 style:background={colour}><TableName table={number} /></h3>
        <div class="rules">
          {#if 'trump' in rules}
            <svg class={{ red: isRed(rules.trump) }} viewBox="-55 -55 110 110" aria-hidden="true">
              <path
                class={rules.trump}
                d={rules.trump === 'none'
                  ? 'M-30 30L30-30A42 42 0 1 0-30 30A42 42 0 1 0 30-30'
                  : cards.suits[rules.trump]}
              />
            </svg>
          {/if}
          <div>
            {#each varied as name (name)}<p>{houseRule(name, rules, t)}</p>{/each}
          </div>
        </div>
      </div>
    </div>
  {/each}
</Fit>

<style>
  .table {
    display: grid;
    white-space: nowrap;
  }
  .back,
  .face {
    display: flex;
    grid-area: 1 / 1;
    overflow: hidden;
    border-radius: 0.5em;
  }
  .back {
    align-items: center;
    justify-content: center;
    visibility: hidden;
    font-size: 2em;
    color: var(--on-felt);
    border-radius: 0.25em;
    outline: 0.04em dashed var(--on-felt);
    outline-offset: -0.16em;
  }
  .face {
    flex-direction: column;
    background: var(--card);
    border: 0.1em solid;
  }
  @media (prefers-reduced-motion: no-preference) {
    .back {
      animation: fold 0.2s var(--wait) ease-in backwards;
    }
    .face {
      animation: fold 0.2s calc(var(--wait) + 0.2s) ease-in reverse backwards;
    }
  }
  @keyframes fold {
    from {
      visibility: visible;
    }
    to {
      transform: scaleX(0);
    }
  }
  h3 {
    padding: 0 0.2em;
    font-size: 1em;
    color: var(--on-felt);
  }
  .rules {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    padding: 0.3em 0.5em;
  }
  svg {
    flex: none;
    width: 2.3em;
    fill: var(--ink);
  }
  .red {
    fill: var(--suit-red);
  }
  .none {
    fill: none;
    stroke: var(--edge);
    stroke-width: 10;
  }
</style>

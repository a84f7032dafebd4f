<!-- @component One trick, first as a question, and then with the tables at which each card takes it. -->
<script lang="ts">
  import TableBadge from '../design/TableBadge.svelte';
  import PlayingCard from '../PlayingCard.svelte';
  import type { Reveal } from '../protocol';
  import { getSay } from '../wording/context';
  import Fit from './Fit.svelte';

  const { reveal, isAnswered }: { reveal: Reveal; isAnswered: boolean } = $props();
  const t = getSay();
  /** The most table badges under one card. More would crowd out the cards, and the words name every table anyway. */
  const MOST_BADGES = 8;
</script>

{#snippet answer(tables: number[])}
  <div class={['answer', { idle: !tables.length }]}>
    {#if tables.length <= MOST_BADGES}
      <div class="badges">
        {#each tables as table (table)}<TableBadge {table} size={1.7} />{/each}
      </div>
    {/if}
    <p>{t('trick-takes', { tables })}</p>
  </div>
{/snippet}

<Fit most={1.3}>
  <ol class={['trick', { asked: !isAnswered }]}>
    {#each reveal.trick as [card, tables], position (position)}
      <li>
        <small>{position === 0 && reveal.trick.length > 2 ? t('trick-led') : '\u00a0'}</small>
        <PlayingCard {card} />
        {@render answer(tables)}
      </li>
    {/each}
    {#each reveal.numbers as [number, tables], position (position)}
      <li>
        <b class="number">{number}</b>
        {@render answer(tables)}
      </li>
    {/each}
  </ol>
  {#if reveal.nobody.length}
    <div class={{ asked: !isAnswered }}><p class="answer">{t('trick-nobody', { tables: reveal.nobody })}</p></div>
  {/if}
</Fit>

<style>
  .trick {
    --card-width: 6.4em;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.7em;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25em;
  }
  .number {
    width: 1.6em;
    font-size: 3.2em;
    line-height: 2.2;
    text-align: center;
    background: var(--card);
    border: 0.04em solid;
    border-radius: 0.15em;
  }
  .answer {
    text-align: center;
  }
  /* A hidden answer keeps its room, so that the cards stay where they are. */
  .asked .answer {
    visibility: hidden;
  }
  .badges {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.15em;
    min-height: 1.7em;
  }
  .idle,
  small {
    font-weight: 400;
  }
</style>

<!-- @component One step of learning a card game. A step with no cards to show has the game's emblem. -->
<script lang="ts">
  import type { CardGame, TutorialStep } from '../protocol';
  import { GAMES } from '.';
  import Emblem from './Emblem.svelte';

  const { cardGame, step }: { cardGame: CardGame; step: TutorialStep } = $props();
  const { Face } = $derived(GAMES[cardGame]);
</script>

<section class="step">
  <h3>{step.heading}</h3>
  {#each step.paragraphs as paragraph, at (at)}<p>{paragraph}</p>{/each}
  {#each step.pictures as { cards, labels, caption }, index (index)}
    <figure class={{ long: cards.length > 4, pair: cards.length === 2, small: step.pictures.length > 1 }}>
      <ol>
        {#each cards as { rank, suit }, at (at)}
          <li><Face card={{ rank, suit: suit ?? 'clubs' }} /><b>{labels[at]}</b></li>
        {/each}
      </ol>
      {#if caption}<figcaption>{caption}</figcaption>{/if}
    </figure>
  {:else}
    <figure><Emblem {cardGame} /></figure>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  h3 {
    font-size: 1.15em;
    color: var(--accent);
  }
  figure {
    --card-width: 58px;
    display: flex;
    flex-direction: column;
    align-items: center;
    margin: 0;
    padding: 8px 6px;
    font-size: 0.85em;
    line-height: 1.2;
    text-align: center;
    color: #fff;
    background: var(--felt);
    border-radius: var(--radius);
  }
  .long,
  .small {
    --card-width: 40px;
  }
  ol {
    display: flex;
    gap: 4px;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--card-width);
    white-space: nowrap;
  }
  .pair li {
    width: 9em;
  }
  .long li:first-child {
    align-items: start;
  }
  .long li:last-child {
    align-items: end;
  }
  b {
    margin: 2px 0;
    color: var(--gold);
  }
</style>

<!-- @component One step of learning a card game: a few sentences, and their example. -->
<script lang="ts">
  import type { CardGame, TutorialStep } from '../protocol';
  import { getSay } from '../wording/context';
  import { GAMES } from '.';
  import Pie from './clown/Pie.svelte';

  const { cardGame, step }: { cardGame: CardGame; step: TutorialStep } = $props();
  const t = getSay();
  const { Face } = $derived(GAMES[cardGame]);
</script>

<section class="step">
  <div class="words">
    <h3>{step.heading}</h3>
    {#each step.paragraphs as paragraph, at (at)}<p>{paragraph}</p>{/each}
  </div>
  <div class={['pictures', { several: step.pictures.length > 1 }]}>
    {#each step.pictures as { cards, labels, caption }, index (index)}
      <figure class={{ long: cards.length > 4 }} style:--cards={cards.length}>
        <ol>
          {#each cards as card, at (at)}
            <li>
              {#if card.is === 'face'}
                <Face card={{ rank: card.rank, suit: card.suit ?? 'clubs' }} />
              {:else}
                <Pie face={card.is} label={t(`clown-${card.is}`)} />
              {/if}
              {#if labels[at]}<b>{labels[at]}</b>{/if}
            </li>
          {/each}
        </ol>
        {#if caption}<figcaption>{caption}</figcaption>{/if}
      </figure>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    align-items: center;
    gap: 0.6em 1.2em;
  }
  @container sheet (min-width: 540px) {
    section {
      grid-template-columns: 1fr 1fr;
    }
  }
  .words,
  .pictures {
    display: grid;
    gap: 0.4em;
  }
  h3 {
    font-size: 1.15em;
    color: var(--accent);
  }
  figure {
    --widest: 5.5em;
    container-type: inline-size;
    margin: 0;
    padding: 0.5em 0.4em;
    font-size: 0.85em;
    line-height: 1.15;
    text-align: center;
    color: #fff;
    background: var(--felt);
    border-radius: var(--radius);
  }
  .several figure {
    --widest: min(5.5em, 13cqh);
  }
  ol {
    --column: calc(100cqw / var(--cards));
    --card-width: min(var(--widest), var(--column) - 4px);
    display: flex;
    justify-content: center;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: min(var(--column), var(--widest) + 3em);
  }
  /* In a long row only the ends have words, which reach inward. */
  .long li {
    white-space: nowrap;
  }
  .long li:first-child b {
    align-self: start;
  }
  .long li:last-child b {
    align-self: end;
  }
  b {
    margin-top: 2px;
    color: var(--gold);
  }
  figcaption {
    margin-top: 0.3em;
  }
</style>

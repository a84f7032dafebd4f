<!-- @component What every game's table has: the others along the far side, the middle, the news, and one's own hand. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { getSay } from '../wording/context';
  import { getTable } from './context';
  import type { HandControl } from './Hand.svelte';
  import { tell } from './news';
  import OtherPlayer, { type SeatStatus } from './OtherPlayer.svelte';
  import Outcome from './Outcome.svelte';
  import OwnSeat from './OwnSeat.svelte';
  import { shrinkToFit } from './shrink';
  import { latestNews } from './view';

  interface Props {
    /** How far the game has come. */
    progress: string;
    /** What the viewer is to do, when it is their move. */
    prompt: string;
    status: (seat: number) => SeatStatus;
    /** How the viewer picks cards. It is left out once the hands play no more part. */
    handControl?: HandControl;
    children: Snippet;
    controls?: Snippet;
  }

  const { progress, prompt, status, handControl, children, controls }: Props = $props();
  const t = getSay();
  const { table, instead, marks } = $derived.by(getTable());
  const { view, names } = $derived(table);
  const own = $derived(view.seat);
  const others = $derived(names.map((_, at) => (at + (own ?? -1) + 1) % names.length).filter((seat) => seat !== own));
  const isTurn = $derived(view.actions.length > 0);
  const shownNews = $derived(latestNews(view).length);
  const before = $derived(view.news.at(-shownNews - 1)?.news);
  const isCrowded = $derived(names.length > 6);
  let game: HTMLElement;

  // What there is to decide, as a string, so that the focus moves only when that is something new.
  const decision = $derived(`${own} ${instead ? view.awaited : isTurn && prompt} ${view.places} ${view.race}`);
  $effect(() => {
    if (!decision) return;
    void tick().then(() => {
      const wanted = ['[data-first]', '.hand .playable', '.controls button'].map((choice) =>
        game?.querySelector<HTMLElement>(choice),
      );
      if (!document.querySelector('dialog[open]')) wanted.find(Boolean)?.focus({ preventScroll: true });
    });
  });

  /** Ignores a key that is held down. The focus moves on after each choice, so it would make the next ones too. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat && ['Enter', ' '].includes(event.key)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="frame always-light">
  <div class="game" bind:this={game}>
    <div class={['felt', { full: names.length > 4 }]} {@attach shrinkToFit}>
      <ul class="chairs">
        {#each others as seat (seat)}
          <OtherPlayer
            {seat}
            {isCrowded}
            status={status(seat)}
            mark={marks?.[seat]}
            showsHand={handControl !== undefined}
          />
        {/each}
      </ul>
      <div class="middle">
        {@render children()}
        {#if view.places}<Outcome {table} places={view.places} />{/if}
      </div>
      <div class="news" role="status">
        {#if before && !isCrowded}<p class="before" aria-hidden="true">{tell(before, names, t)}</p>{/if}
        <p class="newest">
          {latestNews(view)
            .map((news) => tell(news, names, t))
            .join(' ')}
        </p>
      </div>
    </div>
    <OwnSeat {progress} {prompt} status={own === null ? null : status(own)} {handControl} {controls} />
  </div>
</div>

<style>
  .frame {
    container-type: size;
    flex: 1;
    min-height: 0;
  }
  .game {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    font-size: clamp(13px, min(2.7cqh, 4cqw), 24px);
    color: #fff;
    background: #3b2412;
    -webkit-user-select: none;
    user-select: none;
  }
  .game :global(:focus-visible) {
    outline: 3px solid #8fd3ff;
    outline-offset: 1px;
  }
  .felt {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
    overflow: hidden;
    font-size: max(12px, calc(1em * var(--shrink, 1)));
    margin: 5px 5px 0;
    padding: 0.5em 0.4em 0.3em;
    background: #175c36 radial-gradient(ellipse at 50% 55%, #1f7a48, #14532d 80%);
    border-radius: min(7cqw, 9cqh) min(7cqw, 9cqh) 14px 14px;
    box-shadow: inset 0 0 14px #000a;
  }
  .chairs {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0.3em;
  }
  .middle {
    --card-width: calc(min(13.5cqh, 17cqw) * var(--shrink, 1));
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    align-items: center;
    align-content: center;
    justify-content: center;
    gap: 0.3em min(1.4em, 2cqw);
    text-align: center;
  }
  /* A card that can be chosen. */
  .middle :global(button:is(.point, .pie)) {
    padding: 0;
    background: none;
    border: 0;
    box-shadow: 0 0 8px 2px var(--gold);
  }
  .news {
    flex: none;
    min-height: 2.3em;
    line-height: 1.2;
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .before {
    font-size: 0.8em;
    font-weight: 400;
    color: #dcebe0;
  }
  @container (max-height: 600px) and (max-width: 600px) {
    .full .before,
    .full :global(.chair:not(.open) .fan) {
      display: none;
    }
  }
</style>

<!-- @component What every game's table has: the players along the far side, the middle, the news, and one's own hand. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { onChange } from '../on-change.svelte';
  import Chair, { type SeatStatus } from './Chair.svelte';
  import { getTable, type SeatButton } from './context';
  import type { HandControl } from './Hand.svelte';
  import { handleKey } from './keys';
  import NewsStrip from './NewsStrip.svelte';
  import Outcome, { type Verdict } from './Outcome.svelte';
  import OwnSeat from './OwnSeat.svelte';
  import Recap from './Recap.svelte';
  import { shrinkToFit } from './shrink';
  import Spotlight from './Spotlight.svelte';
  import { latestStep } from './view';

  interface Props {
    /** How far the game has come. */
    progress: string;
    /** What the viewer is to do, when it is their move. */
    prompt: string;
    /** Advice on the viewer's move, which is shown the first time that it is given in a first game. */
    tip?: string;
    /** What others have done to the viewer's hand since the viewer's last turn. */
    remark?: string;
    status: (seat: number) => SeatStatus;
    verdict: Verdict;
    /** How the viewer picks cards. It is left out once the hands play no more part. */
    handControl?: HandControl;
    seatButton?: (seat: number) => SeatButton | undefined;
    children: Snippet;
    controls?: Snippet;
    /** The newest news as a scene, if it is a big moment. */
    moment?: Snippet;
  }

  const { status, verdict, handControl, seatButton, children, moment, ...ownSeat }: Props = $props();
  const context = $derived.by(getTable());
  const { view, names, pause } = $derived(context.table);
  const own = $derived(view.seat);
  const seated = $derived.by(() => {
    const seats = [...names.keys()];
    return own === null || context.isShared ? seats : [...seats.slice(own + 1), ...seats.slice(0, own)];
  });
  let game: HTMLElement;
  let showsRecap = $state(false);

  /** The last step that has been staged. Nothing is staged again after a reload, or in looking through the game. */
  let staged = $state(untrack(() => latestStep(view)));
  const isStaging = $derived(moment !== undefined && latestStep(view) > staged);
  $effect(() => {
    if (!moment) staged = Math.max(staged, latestStep(view));
  });
  onChange(
    () => `${own} ${latestStep(view)}`,
    () => (showsRecap = false),
  );

  // What there is to decide, as a string, so that the focus moves only when that is something new.
  const decision = $derived(
    `${own} ${view.awaited.includes(own ?? -1) && latestStep(view)} ${view.race} ${view.places}`,
  );
  // The focus never moves onto a button that shows a hand or lets a chance go by. It waits just before them.
  $effect(() => {
    if (!decision) return;
    void tick().then(() => {
      const wanted = ['[data-first]', '.hand .playable', '.own'].map((choice) =>
        game?.querySelector<HTMLElement>(choice),
      );
      if (!document.querySelector('dialog[open]')) wanted.find(Boolean)?.focus({ preventScroll: true });
    });
  });
</script>

<svelte:window onkeydown={(event) => handleKey(event, game)} />

<div class="frame always-light">
  <div class="game" bind:this={game}>
    <div class="felt">
      <div class={['cloth', { full: seated.length > 3, crowded: seated.length > 5 }]} {@attach shrinkToFit}>
        {#if view.places && !isStaging}
          <Outcome places={view.places} {verdict} moodOf={(seat) => status(seat).mood} />
        {:else if !view.places}
          <ul class="chairs">
            {#each seated as seat (seat)}
              <Chair
                {seat}
                status={status(seat)}
                showsHand={handControl !== undefined}
                button={seatButton?.(seat) ?? context.seatButton?.(seat)}
              />
            {/each}
          </ul>
          <div class="middle">{@render children()}</div>
        {/if}
        {#if moment && isStaging}
          {#key latestStep(view)}
            <Spotlight lasts={pause} onend={() => (staged = latestStep(view))}>{@render moment()}</Spotlight>
          {/key}
        {/if}
        {#if showsRecap}<div class="over"><Recap /></div>{/if}
      </div>
      <NewsStrip bind:showsRecap />
    </div>
    <OwnSeat {...ownSeat} {handControl} status={own === null ? null : status(own)} />
  </div>
</div>

<style>
  .frame {
    container: table / size;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .game {
    /* A hundredth of the height that the felt and the viewer's seat have between them. */
    --high: 1cqh;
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
    container-type: inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin: 4px 4px 0;
    overflow: hidden;
    background: #175c36 radial-gradient(ellipse at 50% 55%, #1f7a48, #14532d 80%);
    border-radius: min(4cqw, 9cqh) min(4cqw, 9cqh) 14px 14px;
    box-shadow: inset 0 0 14px #000a;
  }
  .cloth {
    --portrait-width: calc(min(3em, 7cqw) * var(--shrink, 1));
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
    padding: 0.4em 0.3em 0;
    overflow: hidden;
    font-size: max(12px, calc(1em * var(--shrink, 1)));
  }
  .crowded {
    --portrait-width: max(20px, calc(min(2.2em, 7cqw) * var(--shrink, 1)));
  }
  .chairs {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0.3em 2px;
  }
  .middle {
    --card-width: calc(min(13.5 * var(--high), 17cqw) * var(--shrink, 1));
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
  /* A line on how the rules bear on what lies in the middle. */
  .middle :global(.why) {
    width: 100%;
    font-size: max(12px, 0.85em);
    line-height: 1.15;
  }
  .over {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 32em);
    align-items: end;
    justify-content: end;
    padding: 0.4em;
    background: #0b3520c0;
  }
  .crowded :global(.backs) {
    display: none;
  }
  @container (max-width: 600px) {
    /* While team-mates' hands are open, those and the colours say what the notes would. */
    .crowded:has(:global(.open)) :global(:is(.team-0, .team-1):not(.out) .note),
    .full :global(.backs) {
      display: none;
    }
  }
  /* On an upright phone, the viewer's own cards give up some room to many open hands. */
  @container table (max-width: 600px) and (orientation: portrait) {
    .game:has(.crowded :global(.open)) :global(.own) {
      --high: 0.8cqh;
    }
  }
  /* A phone on its side has the viewer's seat beside the felt. */
  @container table (max-height: 440px) and (min-aspect-ratio: 4/3) {
    .game {
      --high: 1.7cqh;
      flex-direction: row;
    }
    .felt {
      margin: 4px;
    }
  }
</style>

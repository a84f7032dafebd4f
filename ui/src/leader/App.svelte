<script lang="ts">
  import Board from '../board/Board.svelte';
  import { secondsLeft } from '../countdown';
  import { fillScreen, onFileDropped } from '../desktop';
  import { prepareBell, ringBell } from './bell';
  import { desk, t } from './desk.svelte';
  import Event from './Event.svelte';
  import Faults from './Faults.svelte';
  import { place } from './place.svelte';
  import Start from './Start.svelte';
  import { newEvent } from './start';
  import { stepTalk } from './meeting/talk';

  let flipped = $state(false);
  let focusBeforeFlip: Element | null = null;

  /** Whoever flips has a mirrored projector, so what they flip back to must be safe to show. */
  async function flip(): Promise<void> {
    if (!flipped) focusBeforeFlip = document.activeElement;
    flipped = !flipped;
    if (flipped) await desk.attempt({ ask: 'projected', on: true });
    else requestAnimationFrame(() => (focusBeforeFlip as HTMLElement | null)?.focus());
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const target = event.target as HTMLElement;
    const hasOwnKeys = !flipped && target.matches('input:not([type=checkbox]), textarea, select');
    const hasOwnUndo = hasOwnKeys && !target.matches('.cell');
    const command = (event.ctrlKey || event.metaKey) && desk.screen.open && !hasOwnUndo && !flipped;
    const inTalk = desk.screen.board.view?.talk && (flipped || place.page === 'talk') && !hasOwnKeys;
    if (key === 'f2' || (flipped && key === 'escape')) void flip();
    else if (key === 'f11') void fillScreen();
    else if (command && (key === 'y' || (key === 'z' && event.shiftKey))) void desk.step('redo');
    else if (command && key === 'z') void desk.step('undo');
    else if (inTalk && (key === 'arrowright' || key === 'pagedown')) stepTalk(1);
    else if (inTalk && (key === 'arrowleft' || key === 'pageup')) stepTalk(-1);
    else return;
    event.preventDefault();
  }

  void onFileDropped(async (path) => {
    if (path.toLowerCase().endsWith('.tablehop')) return desk.ask({ ask: 'open', path });
    if (!desk.screen.open && !(await newEvent(false))) return;
    place.page = 'players';
    place.droppedRoster = path;
  });

  const mayRing = $derived(desk.screen.hall !== null || place.page === 'practise' || place.page === 'play');
  const timeIsUp = $derived(secondsLeft(desk.screen.board.clock) === 0);
  $effect(() => {
    if (timeIsUp) ringBell();
  });
  $effect(() => {
    document.documentElement.lang = desk.screen.speech.language;
  });
</script>

<!-- A phone can start the clock too, so any click gets the bell ready. -->
<svelte:window {onkeydown} onclick={() => mayRing && prepareBell()} />

{#if flipped}
  <main class="flipped">
    <Board screen={desk.screen.board} />
    <p class="way-back">{t('flip-back')} · ☑ {t('projected')}</p>
  </main>
{/if}
<div class="app" hidden={flipped}>
  {#if desk.screen.open}
    <Event {flip} />
  {:else if desk.screen.play}
    {#await import('../play/Play.svelte') then { default: Play }}<Play />{/await}
  {:else}
    <Start />
    <Faults />
  {/if}
</div>

<style>
  .app,
  .flipped {
    height: 100%;
  }
  .app {
    display: flex;
    flex-direction: column;
  }
  .way-back {
    position: fixed;
    bottom: 8px;
    right: 8px;
    padding: 4px 10px;
    background: var(--gold);
    border-radius: var(--radius);
    animation: leave 0s 4s forwards;
  }
  @keyframes leave {
    to {
      visibility: hidden;
    }
  }
</style>

<!-- @component The root of the leader's screens: the start screen, an open event or the card games. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Boundary from '../Boundary.svelte';
  import { setDrafts } from '../results/drafts.svelte';
  import { provideWording } from '../wording/context';
  import { setApp, type App } from './app';
  import { prepareBell, ringBellAt } from './bell';
  import { isTouch } from './device';
  import Faults from './Faults.svelte';
  import type * as MeetingPages from './meeting-pages';
  import { newEvent } from './start/new-event';
  import Start from './start/Start.svelte';
  import '../touch.css';

  interface Props {
    app: App;
    /** The pages of an open event. A shell may load them after the first screen. */
    pages: typeof MeetingPages | Promise<typeof MeetingPages>;
  }

  const props: Props = $props();
  const { shell, wording, latest, navigation, requests, queue, undoHistory, talkSteps, drafts } = setApp(
    untrack(() => props.app),
  );
  const t = provideWording(wording, () => {
    const { messages } = latest.screen;
    return {
      ...messages,
      variants: [...(isTouch.current ? ['touch'] : []), ...shell.variants, ...messages.variants],
    };
  });
  setDrafts(drafts);

  let flipped = $state(false);
  let focusBeforeFlip: Element | null = null;

  /** Swaps the page and the board. Whoever flips has a mirrored projector, so the page must be safe to show. */
  async function flip(): Promise<void> {
    if (!flipped) focusBeforeFlip = document.activeElement;
    flipped = !flipped;
    if (!flipped) requestAnimationFrame(() => (focusBeforeFlip as HTMLElement | null)?.focus());
    else if (shell.computer) await requests.attempt({ ask: 'projected', on: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const target = event.target as HTMLElement;
    const hasOwnKeys = !flipped && target.matches('input:not([type=checkbox]), textarea, select');
    const hasOwnUndo = hasOwnKeys && !target.matches('.cell');
    const command = (event.ctrlKey || event.metaKey) && latest.screen.open && !hasOwnUndo && !flipped;
    const inTalk = latest.screen.board.view?.talk && (flipped || navigation.page === 'talk') && !hasOwnKeys;
    if (key === 'f2' || (flipped && key === 'escape')) void flip();
    else if (key === 'f11' && shell.computer) void shell.computer.fillScreen();
    else if (command && (key === 'y' || (key === 'z' && event.shiftKey))) void undoHistory.step('redo');
    else if (command && key === 'z') void undoHistory.step('undo');
    else if (inTalk && (key === 'arrowright' || key === 'pagedown')) talkSteps.move(1);
    else if (inTalk && (key === 'arrowleft' || key === 'pageup')) talkSteps.move(-1);
    // A presenter's clicker sends F5, and a reload would put the leader's screen on a mirrored projector.
    else if (!(key === 'f5' && latest.screen.open)) return;
    event.preventDefault();
  }

  void shell.computer?.onFileDropped(async (path) => {
    if (path.toLowerCase().endsWith('.tablehop')) return requests.ask({ ask: 'open', path });
    if (!latest.screen.open && !(await requests.ask(newEvent({ practice: false })))) return;
    navigation.page = 'players';
    navigation.droppedRoster = path;
  });

  const mayRing = $derived(latest.screen.room !== null || navigation.page === 'practise' || navigation.page === 'play');
  const ends = $derived(latest.screen.board.clock.is === 'running' ? latest.screen.board.clock.ends : null);
  $effect(() => ringBellAt(ends));
  $effect(() => {
    document.documentElement.lang = latest.screen.messages.language;
  });
</script>

<!-- A phone can start the clock too, so any click gets the bell ready. -->
<svelte:window
  {onkeydown}
  onclick={() => mayRing && prepareBell()}
  onerror={(event) => queue.logFailure('error' in event && event.error)}
  onunhandledrejection={({ reason }) => queue.logFailure(reason)}
/>

{#if flipped}
  <main class={['flipped', { touch: isTouch.current }]}>
    <Boundary retryOn={latest.screen.board} onerror={(error) => queue.logFailure(error)}>
      {#await props.pages then { Board }}<Board screen={latest.screen.board} />{/await}
    </Boundary>
    {#if isTouch.current}
      <div class="row buttons">
        <button onclick={flip}>{t('flip-back')}</button>
        {#if latest.screen.board.view?.talk}
          <button
            class="push"
            aria-label={t('back')}
            disabled={!talkSteps.beside(-1)}
            onclick={() => talkSteps.move(-1)}
          >
            ‹
          </button>
          <button aria-label={t('next')} disabled={!talkSteps.beside(1)} onclick={() => talkSteps.move(1)}>›</button>
        {/if}
      </div>
    {:else}
      <p class="way-back">{t('flip-back')}{shell.computer ? ` · ☑ ${t('projected')}` : ''}</p>
    {/if}
  </main>
{/if}
<div class={['app', { touch: isTouch.current }]} hidden={flipped}>
  <Boundary onerror={(error) => queue.logFailure(error)}>
    {#if latest.screen.open}
      {#await props.pages then { EventPages }}<EventPages {flip} />{/await}
    {:else if latest.screen.play}
      {#await import('./play/CardGames.svelte') then { default: CardGames }}<CardGames />{/await}
    {:else if !shell.computer}
      <header class="row bar"><h1>{t('page-phones')}</h1></header>
      {#await props.pages then { Phones }}<Phones />{/await}
    {:else}
      <Start />
      <Faults />
    {/if}
  </Boundary>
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
  .flipped.touch {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .buttons {
    padding: 3px 6px;
  }
  .way-back {
    position: fixed;
    top: 4px;
    right: 8px;
    padding: 2px 10px;
    color: var(--on-gold);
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

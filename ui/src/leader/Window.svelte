<script lang="ts">
  import { untrack } from 'svelte';
  import Boundary from '../Boundary.svelte';
  import { Drafts, setDrafts } from '../results/drafts.svelte';
  import { provideWording } from '../wording/context';
  import { setApp, type App } from './app.svelte';
  import { prepareBell, ringBellAt } from './bell';
  import { isTouch } from './device';
  import Faults from './Faults.svelte';
  import type * as MeetingPages from './meeting-pages';
  import { Navigation, setNavigation } from './navigation.svelte';
  import Start from './start/Start.svelte';
  import '../touch.css';

  interface Props {
    app: App;
    /** A shell may load them after the first screen. */
    pages: typeof MeetingPages | Promise<typeof MeetingPages>;
  }

  const props: Props = $props();
  const app = setApp(untrack(() => props.app));
  const navigation = setNavigation(new Navigation(app));
  const t = provideWording(app.wording, () => {
    const { messages } = app.screen;
    return {
      ...messages,
      variants: [...(isTouch.current ? ['touch'] : []), ...app.shell.variants, ...messages.variants],
    };
  });
  setDrafts(new Drafts(app.fields));

  let flipped = $state(false);
  let focusBeforeFlip: Element | null = null;

  /** Whoever flips has a mirrored projector, so what they flip back to must be safe to show. */
  async function flip(): Promise<void> {
    if (!flipped) focusBeforeFlip = document.activeElement;
    flipped = !flipped;
    if (!flipped) requestAnimationFrame(() => (focusBeforeFlip as HTMLElement | null)?.focus());
    else if (app.hasComputer) await app.attempt({ ask: 'projected', on: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const target = event.target as HTMLElement;
    const hasOwnKeys = !flipped && target.matches('input:not([type=checkbox]), textarea, select');
    const hasOwnUndo = hasOwnKeys && !target.matches('.cell');
    const command = (event.ctrlKey || event.metaKey) && app.screen.open && !hasOwnUndo && !flipped;
    const inTalk = app.screen.board.view?.talk && (flipped || navigation.page === 'talk') && !hasOwnKeys;
    if (key === 'f2' || (flipped && key === 'escape')) void flip();
    else if (key === 'f11' && app.hasComputer) void app.computer.fillScreen();
    else if (command && (key === 'y' || (key === 'z' && event.shiftKey))) void app.step('redo');
    else if (command && key === 'z') void app.step('undo');
    else if (inTalk && (key === 'arrowright' || key === 'pagedown')) app.stepTalk(1);
    else if (inTalk && (key === 'arrowleft' || key === 'pageup')) app.stepTalk(-1);
    // A presenter's clicker sends F5, and a reload would put the leader's screen on a mirrored projector.
    else if (!(key === 'f5' && app.screen.open)) return;
    event.preventDefault();
  }

  void app.shell.computer?.onFileDropped(async (path) => {
    if (path.toLowerCase().endsWith('.tablehop')) return app.ask({ ask: 'open', path });
    if (!app.screen.open && !(await app.newEvent(false))) return;
    navigation.page = 'players';
    navigation.droppedRoster = path;
  });

  const mayRing = $derived(app.screen.room !== null || navigation.page === 'practise' || navigation.page === 'play');
  const ends = $derived(app.screen.board.clock.is === 'running' ? app.screen.board.clock.ends : null);
  $effect(() => ringBellAt(ends));
  $effect(() => {
    document.documentElement.lang = app.screen.messages.language;
  });
</script>

<!-- A phone can start the clock too, so any click gets the bell ready. -->
<svelte:window
  {onkeydown}
  onclick={() => mayRing && prepareBell()}
  onerror={(event) => app.logFailure('error' in event && event.error)}
  onunhandledrejection={({ reason }) => app.logFailure(reason)}
/>

{#if flipped}
  <main class={['flipped', { touch: isTouch.current }]}>
    <Boundary retryOn={app.screen.board} onerror={(error) => app.logFailure(error)}>
      {#await props.pages then { Board }}<Board screen={app.screen.board} />{/await}
    </Boundary>
    {#if isTouch.current}
      <div class="row buttons">
        <button onclick={flip}>{t('flip-back')}</button>
        {#if app.screen.board.view?.talk}
          <button class="push" aria-label={t('back')} disabled={!app.stepBeside(-1)} onclick={() => app.stepTalk(-1)}>
            ‹
          </button>
          <button aria-label={t('next')} disabled={!app.stepBeside(1)} onclick={() => app.stepTalk(1)}>›</button>
        {/if}
      </div>
    {:else}
      <p class="way-back">{t('flip-back')}{app.hasComputer ? ` · ☑ ${t('projected')}` : ''}</p>
    {/if}
  </main>
{/if}
<div class={['app', { touch: isTouch.current }]} hidden={flipped}>
  <Boundary onerror={(error) => app.logFailure(error)}>
    {#if app.screen.open}
      {#await props.pages then { Event }}<Event {flip} />{/await}
    {:else if app.screen.play}
      {#await import('../play/Play.svelte') then { default: Play }}<Play />{/await}
    {:else if !app.hasComputer}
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

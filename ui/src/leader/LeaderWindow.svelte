<!-- @component The root of the leader's screens: the start screen, an open event or the card games. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Boundary from '../Boundary.svelte';
  import { followLook } from '../design/look.svelte';
  import { followRings } from '../design/rings.svelte';
  import { setDrafts } from '../results/drafts.svelte';
  import { provideWording } from '../wording/context';
  import { setApp, type App } from './app';
  import BellRinger from './bell/BellRinger.svelte';
  import { isTouch } from './device';
  import Faults from './Faults.svelte';
  import type * as MeetingPages from './meeting-pages';
  import Start from './start/Start.svelte';
  import '../touch.css';

  interface Props {
    app: App;
    /** The pages of an open event. A shell may load them after the first screen. */
    pages: typeof MeetingPages | Promise<typeof MeetingPages>;
  }

  const props: Props = $props();
  const { shell, wording, latest, navigation, requests, queue, undoHistory, drafts } = setApp(untrack(() => props.app));
  const t = provideWording(wording, () => {
    const { messages } = latest.screen;
    return {
      ...messages,
      variants: [...(isTouch.current ? ['touch'] : []), ...shell.variants, ...messages.variants],
    };
  });
  setDrafts(drafts);
  followLook(() => latest.screen.board.look);
  followRings(() => latest.screen.board.rings);

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const hasOwnUndo = (event.target as Element).matches('input:not([type=checkbox], .cell), textarea, select');
    const command = (event.ctrlKey || event.metaKey) && latest.screen.open && !hasOwnUndo;
    if (key === 'f11' && shell.computer) void shell.computer.fillScreen();
    else if (command && (key === 'y' || (key === 'z' && event.shiftKey))) void undoHistory.step('redo');
    else if (command && key === 'z') void undoHistory.step('undo');
    // A presenter's clicker sends F5, which would reload the page.
    else if (!(key === 'f5' && latest.screen.open)) return;
    event.preventDefault();
  }

  void shell.computer?.onFileDropped((path) => {
    if (path.toLowerCase().endsWith('.tablehop')) return void requests.ask({ ask: 'open', path });
    if (latest.screen.open && latest.moment.is !== 'names') navigation.go('players');
    navigation.droppedRoster = path;
  });
  void shell.computer?.onBoardKey((key) => {
    const focused = document.activeElement?.closest('.cell') ?? document.body;
    focused.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  });

  $effect(() => {
    document.documentElement.lang = latest.screen.messages.language;
  });
</script>

<svelte:window
  {onkeydown}
  onerror={(event) => queue.logFailure('error' in event && event.error)}
  onunhandledrejection={({ reason }) => queue.logFailure(reason)}
/>

<div class={['app', { touch: isTouch.current }]}>
  {#if latest.screen.open}<BellRinger />{/if}
  <Boundary onerror={(error) => queue.logFailure(error)}>
    {#if latest.screen.open}
      {#await props.pages then { EventPages }}<EventPages />{/await}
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
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>

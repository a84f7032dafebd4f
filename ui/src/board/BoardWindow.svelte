<!-- @component The projector's window: the board, with the keys that make it fill the screen or lead the evening on. -->
<script lang="ts">
  import { afterPaint } from '../after-paint';
  import Boundary from '../Boundary.svelte';
  import { isDigit, stepOf } from '../cue-keys';
  import { followLook } from '../design/look.svelte';
  import { followRings } from '../design/rings.svelte';
  import { failureTrace } from '../failure-trace';
  import type { BoardScreen } from '../protocol';
  import type { BoardShell } from '../shell';
  import { provideWording } from '../wording/context';
  import { Wording } from '../wording/say';
  import Board from './Board.svelte';

  const { shell }: { shell: BoardShell } = $props();

  let screen = $state.raw<BoardScreen>();
  const wording = new Wording();
  const t = provideWording(wording, () => screen?.messages);
  followLook(() => screen?.look);
  followRings(() => screen?.rings);

  $effect(() => {
    void shell.watch((update) => {
      wording.add(update.wording);
      screen = update.screen;
      void afterPaint().then(() => shell.painted(update.revision));
    });
  });

  $effect(() => {
    if (screen) document.title = t('card-game');
  });

  function logFailure(error: unknown): void {
    void shell.logFailure(failureTrace(error));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'F11') void shell.fillScreen();
    else if (event.key === 'Escape') void shell.fillScreen(false);
    // This window has the keyboard once it has been opened or moved, and the leader should not have to know that.
    else if ((stepOf(event) || isDigit(event)) && !event.repeat) void shell.passKey(event.key);
    // A presenter's clicker sends F5, which would reload the page.
    else if (event.key !== 'F5') return;
    event.preventDefault();
  }
</script>

<svelte:window
  {onkeydown}
  ondblclick={() => shell.fillScreen()}
  onerror={(event) => logFailure('error' in event && event.error)}
/>

{#if screen}
  <main><Boundary retryOn={screen} onerror={logFailure}><Board {screen} /></Boundary></main>
{/if}

<style>
  main {
    height: 100%;
  }
</style>

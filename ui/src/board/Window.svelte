<script lang="ts">
  import { fillScreen, watchBoard } from '../desktop';
  import type { BoardScreen } from '../protocol';
  import Board from './Board.svelte';

  let screen = $state.raw<BoardScreen>();
  void watchBoard((next) => (screen = next));

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'F11') void fillScreen();
    if (key === 'Escape') void fillScreen(false);
  }
</script>

<svelte:window {onkeydown} ondblclick={() => fillScreen()} />

{#if screen}
  <main><Board {screen} /></main>
{/if}

<style>
  main {
    height: 100%;
  }
</style>

<!-- @component The controls of the board's countdown. -->
<script lang="ts">
  import ClockControls from '../../ClockControls.svelte';
  import { getApp } from '../app';

  const { minutes }: { minutes: number } = $props();
  const { latest, requests } = getApp();
</script>

<ClockControls clock={latest.screen.board.clock} {minutes} act={(action) => requests.ask({ ask: 'clock', action })} />

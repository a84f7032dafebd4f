<script lang="ts">
  import ClockControls from '../../ClockControls.svelte';
  import { desk, t } from '../desk.svelte';

  const { minutes }: { minutes: number } = $props();
</script>

<ClockControls clock={desk.screen.board.clock} {minutes} {t} act={(action) => desk.ask({ ask: 'clock', action })} />

<!-- @component Any of the card games. It fills the column that it is put in, on a laptop or a phone. -->
<script lang="ts">
  import Bridge from './Bridge.svelte';
  import Cheat from './Cheat.svelte';
  import Clown from './Clown.svelte';
  import Ragnarok from './Ragnarok.svelte';
  import type { Sitting } from './sitting';

  const sitting: Sitting = $props();
  const scene = $derived(sitting.table.view.scene);
</script>

{#if scene.game === 'seven-card-bridge'}
  <Bridge {sitting} {scene} />
{:else if scene.game === 'cheat'}
  <Cheat {sitting} {scene} />
{:else if scene.game === 'ragnarok'}
  <Ragnarok {sitting} {scene} />
{:else}
  <Clown {sitting} {scene} />
{/if}

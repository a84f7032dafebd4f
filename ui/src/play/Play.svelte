<!-- @component The card games on this computer: choosing one, or playing it. -->
<script lang="ts">
  import { desk, refused } from '../leader/desk.svelte';
  import Choose from './Choose.svelte';
  import Game from './Game.svelte';
  import { parlour } from './parlour.svelte';

  const { table, last, trouble } = $derived(parlour.screen);
</script>

{#if table && last}<Game {table} {last} />{:else}<Choose onleave={() => desk.ask({ ask: 'close' })} />{/if}
{#if trouble}<p class="error" role="alert">{refused(trouble)}</p>{/if}

<!-- @component The card games on this computer: choosing one, or playing it. -->
<script lang="ts">
  import { desk, refused } from '../leader/desk.svelte';
  import Phones from '../leader/phones/Phones.svelte';
  import Choose from './Choose.svelte';
  import Game from './Game.svelte';
  import { parlour, t } from './parlour.svelte';

  const { table, last, trouble } = $derived(parlour.screen);
  let onPhones = $state(desk.screen.hall !== null);
</script>

{#if onPhones}
  <header class="row bar"><h1>{t('play-title')} · {desk.say('page-phones')}</h1></header>
  <Phones>
    {#snippet way()}<button class="push" onclick={() => (onPhones = false)}>{desk.say('back')}</button>{/snippet}
  </Phones>
{:else if table && last}
  <Game {table} {last} />
{:else}
  <Choose onphones={() => (onPhones = true)} />
{/if}
{#if trouble}<p class="error" role="alert">{refused(trouble)}</p>{/if}

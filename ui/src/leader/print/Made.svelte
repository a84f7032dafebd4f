<!-- @component Where the files just made are, and any names that did not print. -->
<script lang="ts">
  import { openMade } from '../../desktop';
  import { desk, t } from '../desk.svelte';
  import type { Maker } from './orders.svelte';

  const { maker }: { maker: Maker } = $props();
  const [first, leaders] = $derived(maker.made?.files ?? []);
  const names = $derived(maker.made?.unprintable ?? []);
</script>

{#if first}
  <div class="good row made" role="status">
    <p>{t(leaders ? 'print-made-kit' : 'print-made')}</p>
    {#if leaders && !desk.screen.projected}
      <button onclick={() => desk.report(openMade(leaders))}>{t('print-open-leader')}</button>
    {/if}
    <button onclick={() => desk.report(openMade(first, true))}>{t('print-show-folder')}</button>
  </div>
  {#if names.length}<p class="warning" role="alert">{t('print-unprintable', { names })}</p>{/if}
{/if}

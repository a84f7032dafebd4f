<!-- @component Goes back to the first screen. That turns the phones off, so while any is connected it asks first. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import Dialog from './Dialog.svelte';

  const { text }: { text: string } = $props();
  const { latest, requests } = getApp();
  const t = getSay();
  let asking = $state(false);

  const leave = (): unknown => requests.ask({ ask: 'close' });
</script>

<button name="leave" onclick={() => (latest.screen.room?.connected ? (asking = true) : leave())}>{text}</button>
{#if asking}
  <Dialog title={t('phones-off')} onclose={() => (asking = false)}>
    <p>{t('phones-close-warning')}</p>
    {#snippet actions()}<button onclick={leave}>{t('anyway')}</button>{/snippet}
  </Dialog>
{/if}

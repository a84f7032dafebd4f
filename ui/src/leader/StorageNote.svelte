<!-- @component How safe a browser keeps the events. With `urgent`, it shows only if changes are not being kept. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { urgent = false }: { urgent?: boolean } = $props();
  const { shell } = getApp();
  const t = getSay();
  const state = $derived(shell.storage?.state);
</script>

{#if state === 'lost'}
  <!-- WebKit may not connect again until the page is loaded anew, and an app on the Home Screen has no button for that. -->
  <div class="error row storage" role="alert">
    <p>{t('storage-lost')}</p>
    <button name="reload" onclick={() => location.reload()}>{t('storage-reload')}</button>
  </div>
{:else if state === 'full' || state === 'off'}
  <p class="error storage" role="alert">{t(`storage-${state}`)}</p>
{:else if state && !urgent}
  <p class={['storage', state === 'lasting' ? 'hint' : 'warning']}>{t(`storage-${state}`)}</p>
{/if}

<style>
  .row p {
    flex: 1 1 20em;
  }
</style>

<!-- @component Turning the phones on, their links, and what to try when they cannot connect. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addresses, serve } from '../../desktop';
  import Hall from '../../hall/Hall.svelte';
  import Links from '../../hall/Links.svelte';
  import type { Address, HallRequest } from '../../protocol';
  import { desk, t } from '../desk.svelte';
  import Layout from '../Layout.svelte';

  const { way }: { way: Snippet } = $props();
  const hall = $derived(desk.screen.hall);
  const inUse = $derived(hall?.links[0] && new URL(hall.links[0].url).hostname);
  let offered = $state.raw<Address[]>([]);
  let chosen = $state<string>();
  const address = $derived(offered.find(({ ip }) => ip === (inUse ?? chosen)) ?? offered[0]);

  // Joining a hotspot gives the computer a new address.
  $effect(() => {
    const look = (): void => void addresses().then((found) => (offered = found));
    const timer = setInterval(look, 3000);
    look();
    return () => clearInterval(timer);
  });

  function choose(ip: string): void {
    chosen = ip;
    if (hall) desk.report(serve(ip));
  }

  const ask = (request: HallRequest): unknown => desk.ask({ ask: 'hall', request });
</script>

<Layout --side="330px">
  {#snippet aside()}
    {#if hall}
      <Links {hall} {t} renew={(link) => ask({ to: 'renew', link })} />
      {#if desk.screen.projected}<p class="hint">{t('phones-projected')}</p>{/if}
    {/if}
    <label class="stack network">
      {t('phones-network')}
      <select name="address" value={address?.ip} onchange={({ currentTarget }) => choose(currentTarget.value)}>
        {#each offered as one, at (at)}<option value={one.ip}>{one.ip} · {t('phones-kind', one)}</option>{/each}
      </select>
    </label>
    {#if inUse && offered.length && inUse !== address?.ip}
      <div class="error stack" role="alert">
        <p>{t('phones-address-gone')}</p>
        <button onclick={() => address && choose(address.ip)}>{t('phones-use', address)}</button>
      </div>
    {:else if address?.kind === 'loopback' || address?.kind === 'unconfigured'}
      <p class="warning">{t('phones-no-network')}</p>
    {/if}
    <details class="panel">
      <summary>{t('phones-help-title')}</summary>
      <ol>
        {#each t('phones-help').split('\n') as line, index (index)}<li>{line}</li>{/each}
      </ol>
    </details>
  {/snippet}

  {#if hall}
    <Hall {hall} {t} {ask} lead={(command) => desk.run(command)} />
  {:else}
    <h2>{t('phones-title')}</h2>
    {#each t('phones-about').split('\n') as line, index (index)}<p>{line}</p>{/each}
    <p class="warning">{t('phones-trust')}</p>
    <div>
      <button class="primary" disabled={!address} onclick={() => address && desk.report(serve(address.ip))}>
        {t('phones-on')}
      </button>
    </div>
  {/if}

  {#snippet footer()}
    {#if hall}
      <p role="status">{t('phones-connected', { count: hall.connected })}</p>
      <button onclick={() => desk.report(serve(null))}>{t('phones-off')}</button>
    {/if}
    {#if hall?.trouble && desk.screen.open}
      <button onclick={() => desk.saveElsewhere()}>{t('unsaved-elsewhere')}</button>
    {/if}
    {@render way()}
  {/snippet}
</Layout>

<style>
  .network {
    align-items: stretch;
    gap: 2px;
  }
  li {
    margin: 6px 0 0 18px;
    list-style: decimal;
  }
</style>

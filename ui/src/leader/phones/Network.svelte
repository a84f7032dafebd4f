<!-- @component The address that phones are served at, and what to try when they cannot connect. -->
<script lang="ts">
  import type { Address } from '../../protocol';
  import type { PhoneServer } from '../../shell';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Firewall from './Firewall.svelte';
  import OwnNetwork from './OwnNetwork.svelte';

  const { server, onchange }: { server: PhoneServer; onchange: (ip: string | undefined) => void } = $props();
  const { latest, feedback } = getApp();
  const t = getSay();
  const room = $derived(latest.screen.room);
  const inUse = $derived(room?.links[0] && new URL(room.links[0].url).hostname);
  let offered = $state.raw<Address[]>([]);
  let chosen = $state<string>();
  const address = $derived(offered.find(({ ip }) => ip === (inUse ?? chosen)) ?? offered[0]);

  // Joining a hotspot gives the computer a new address.
  $effect(() => {
    const look = (): void => void server.addresses().then((found) => (offered = found));
    const timer = setInterval(look, 3000);
    look();
    return () => clearInterval(timer);
  });
  $effect(() => onchange(address?.ip));

  function choose(ip: string): void {
    chosen = ip;
    if (room) feedback.report(server.serve(ip));
  }
</script>

<label class="stack network">
  {t('phones-network')}
  <select name="address" value={address?.ip} onchange={({ currentTarget }) => choose(currentTarget.value)}>
    {#each offered as one, at (at)}<option value={one.ip}>{one.ip} · {t('phones-kind', one)}</option>{/each}
  </select>
</label>
{#if inUse && offered.length && inUse !== address?.ip}
  <div class="error stack" role="alert">
    <p>{t('phones-address-gone')}</p>
    {#if address}<button onclick={() => choose(address.ip)}>{t('phones-use', address)}</button>{/if}
  </div>
{:else if address?.kind === 'loopback' || address?.kind === 'unconfigured'}
  <p class="warning">{t('phones-no-network')}</p>
{/if}
<details class="panel">
  <summary>{t('phones-help-title')}</summary>
  <ol>
    {#each t('phones-help').split('\n') as line, index (index)}<li>{line}</li>{/each}
    {#if room}
      <li><OwnNetwork mode={room.mode} /></li>
      <li><Firewall {room} /></li>
    {/if}
  </ol>
</details>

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

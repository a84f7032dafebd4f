<!-- @component Turning the phones on, their links, and the players on them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mode, RoomRequest } from '../../protocol';
  import Links from '../../room/Links.svelte';
  import RoomControls from '../../room/RoomControls.svelte';
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Layout from '../Layout.svelte';
  import Departures from '../players/Departures.svelte';
  import EditPerson, { type Editing } from '../players/EditPerson.svelte';
  import Firewall from './Firewall.svelte';
  import Network from './Network.svelte';
  import OwnNetwork from './OwnNetwork.svelte';

  const { back }: { back?: Snippet } = $props();
  const { shell, latest, requests, commands, feedback, unsaved, fields } = getApp();
  const server = shell.phones;
  const t = getSay();
  const room = $derived(latest.screen.room);
  const modes: Mode[] = $derived(latest.screen.open ? ['paper', 'tournament'] : ['table']);
  let address = $state<string>();
  const editing = fields.field<Editing | null>('corrected-person', null);
  const edited = $derived(latest.screen.open?.view.people.find(({ id }) => id === editing.current?.id));

  const ask = (request: RoomRequest): unknown => requests.ask({ ask: 'room', request });
</script>

<Layout workFirst sideWidth={330}>
  {#snippet aside()}
    {#if room}
      <Links
        {room}
        renew={({ kind, ring }) => ask(ring === null ? { to: 'renew', link: kind } : { to: 'renew-ring', ring })}
      />
      {#if latest.screen.projected}<p class="hint">{t('phones-projected')}</p>{/if}
    {/if}
    {#if server}<Network {server} onchange={(ip) => (address = ip)} />{/if}
  {/snippet}

  {#if room}
    {#if room.is_unreached}
      <p class="warning" role="status"><b>{t('phones-unreached')}</b> <Firewall {room} /></p>
    {/if}
    {#if latest.screen.open}<Departures />{/if}
    <RoomControls
      {room}
      {ask}
      lead={(command) => commands.run(command)}
      editPlayer={(id) => (editing.current = { id, changes: {} })}
    />
    {#if edited}<EditPerson person={edited} {editing} />{/if}
  {:else if server}
    <h2>{t('phones-title')}</h2>
    {#each t('phones-about').split('\n') as line, index (index)}<p>{line}</p>{/each}
    <p>{t('phones-trust')}</p>
    {#each modes as mode (mode)}
      <p class="hint"><b>{t('hall-mode')} {t('hall-mode-name', { mode })}.</b> <OwnNetwork {mode} /></p>
    {/each}
    <div>
      <button class="primary" disabled={!address} onclick={() => address && feedback.report(server.serve(address))}>
        {t('phones-on')}
      </button>
    </div>
  {/if}

  {#snippet footer()}
    {#if room}<p role="status">{t('phones-connected', { count: room.connected })}</p>{/if}
    {#if room && server}<button onclick={() => feedback.report(server.serve(null))}>{t('phones-off')}</button>{/if}
    {#if room?.trouble && latest.screen.open && shell.computer}
      <button onclick={() => unsaved.saveElsewhere(computerOf(shell))}>{t('unsaved-elsewhere')}</button>
    {/if}
    {@render back?.()}
  {/snippet}
</Layout>

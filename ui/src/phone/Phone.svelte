<!-- @component The page behind every link. Each role loads only its own code, so a TV meets nothing too new for it. -->
<script lang="ts">
  import Boundary from '../Boundary.svelte';
  import { followLook } from '../design/look.svelte';
  import { followRings } from '../design/rings.svelte';
  import { failureTrace } from '../failure-trace';
  import { provideWording } from '../wording/context';
  import { Connection, setConnection } from './connection.svelte';
  import { addFirstWording } from './first-wording';
  import Loaded from './Loaded.svelte';
  import Pairing from './Pairing.svelte';

  const connection = setConnection(new Connection());
  const firstMessages = addFirstWording(connection.wording, navigator.languages);
  const messages = $derived(connection.messages ?? firstMessages);
  const t = provideWording(connection.wording, () => ({ ...messages, variants: ['touch', ...messages.variants] }));
  followLook(() => connection.look);
  followRings(() => connection.rings);
  connection.start();

  const screen = $derived(connection.screen);
  /** Whether the browser is as new as Chrome 111 or Safari 16.4. Only the board makes do with less. */
  const isRecent = CSS.supports('container-type: size') && 'toSorted' in Array.prototype;

  $effect(() => {
    document.documentElement.lang = messages.language;
  });

  function logFailure(error: unknown): void {
    void connection.ask({ ask: 'screen-failed', trace: failureTrace(error) });
  }
</script>

<svelte:window onerror={(event) => logFailure('error' in event && event.error)} />

<div class="phone">
  {#if connection.state !== 'open' && screen}<p class="warning offline" role="alert">{t('phone-offline')}</p>{/if}
  <Boundary retryOn={screen} onerror={logFailure}>
    {#if screen?.role === 'board'}
      <Loaded load={() => import('../board/Board.svelte')}>
        {#snippet children(Board)}<main><Board screen={connection.inPhoneTime(screen)} /></main>{/snippet}
      </Loaded>
    {:else if screen?.role === 'pairing'}
      <Pairing code={screen.code} />
    {:else if !screen || !isRecent}
      {const state = $derived(connection.state === 'open' ? 'connecting' : connection.state)}
      <main class="alone">
        <h1>Tablehop</h1>
        <p role="status">{t(screen ? 'phone-too-old' : `phone-${state}`)}</p>
      </main>
    {:else if screen.role === 'seat'}
      <Loaded load={() => import('./seat/Seat.svelte')}>{#snippet children(Seat)}<Seat {screen} />{/snippet}</Loaded>
    {:else if screen.role === 'helper'}
      <Loaded load={() => import('./helper/Helper.svelte')}>
        {#snippet children(Helper)}<Helper view={screen.view} />{/snippet}
      </Loaded>
    {:else}
      <Loaded load={() => import('./LeaderLink.svelte')}>
        {#snippet children(LeaderLink)}<LeaderLink {screen} />{/snippet}
      </Loaded>
    {/if}
  </Boundary>
</div>

<style>
  .phone {
    display: flex;
    flex-direction: column;
    height: 100%;
    /* A smaller font makes an iPhone zoom in on a field. */
    font-size: 16px;
    touch-action: manipulation;
  }
  main {
    flex: 1;
    min-height: 0;
  }
  .phone :global(:is(.page, .alone)) {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    padding: 12px;
    overflow: auto;
  }
  .phone :global(.alone) {
    justify-content: center;
    font-size: 1.3em;
    text-align: center;
  }
  .phone :global(.page :is(button:not(.quiet), select, input:not([type='checkbox']))) {
    flex-shrink: 0;
    min-height: 44px;
  }
  .offline {
    border-radius: 0;
  }
</style>

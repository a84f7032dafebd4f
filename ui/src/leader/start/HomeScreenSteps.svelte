<!--
@component On an iPhone or iPad, the way from the browser to the icon on the Home Screen. Neither sees the other's events,
so those that exist are carried over as files.
-->
<script lang="ts">
  import type { ListedEvent } from '../../protocol';
  import type { HomeScreen } from '../../shell';
  import { getSay } from '../../wording/context';
  import SaveCopy from '../SaveCopy.svelte';

  interface Props {
    homeScreen: HomeScreen;
    /** The events here that are worth carrying over. */
    events: ListedEvent[];
    title: (event: ListedEvent) => string;
    onopenfile: () => void;
  }

  const { homeScreen, events, title, onopenfile }: Props = $props();
  const t = getSay();
</script>

{#if !homeScreen.isOpenedFromIcon}
  <section class="panel stack home-screen">
    <h2>{t(events.length ? 'home-screen-move' : 'home-screen-first')}</h2>
    <p>{t('home-screen-why')}</p>
    <ol>
      {#if events.length}
        <li>
          {t('home-screen-copy')}
          {#each events as event (event.path)}
            <div class="row spread"><b><bdi>{title(event)}</bdi></b><SaveCopy path={event.path} /></div>
          {/each}
        </li>
      {/if}
      <li>{t('home-screen-add')}</li>
      <li>{t('home-screen-open')}</li>
      <li>{t(events.length ? 'home-screen-take' : 'home-screen-prepare')}</li>
    </ol>
  </section>
{:else}
  {#if !homeScreen.worksOffline}
    <p class="warning" role="status">{t('home-screen-loading')}</p>
  {:else if !events.length}
    <p class="good" role="status">{t('home-screen-ready')}</p>
  {/if}
  {#if !events.length}
    <section class="panel stack home-screen">
      <p>{t('home-screen-empty')}</p>
      <div><button onclick={onopenfile}>{t('start-open-file')}</button></div>
    </section>
  {/if}
{/if}

<style>
  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }
  li::marker {
    font-weight: 700;
  }
  li + li,
  li .row {
    margin-top: 4px;
  }
</style>

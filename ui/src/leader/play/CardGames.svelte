<!-- @component The card games on this computer: choosing one, or playing it. -->
<script lang="ts">
  import { getApp } from '../app';
  import Phones from '../phones/Phones.svelte';
  import { provideMessages } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import ChooseGame from './ChooseGame.svelte';
  import LocalTable from './LocalTable.svelte';
  import { LocalGame, setLocalGame } from './local-game.svelte';

  const { latest, requests } = getApp();
  const localGame = setLocalGame(new LocalGame(requests, latest));
  const t = provideMessages(() => localGame.screen.messages);
  const { table, last, trouble } = $derived(localGame.screen);
  let onPhones = $state(latest.screen.room !== null);
</script>

{#if onPhones}
  <header class="row bar"><h1>{t('play-title')} · {t('page-phones')}</h1></header>
  <Phones>
    {#snippet back()}<button class="push" onclick={() => (onPhones = false)}>{t('back')}</button>{/snippet}
  </Phones>
{:else if table && last}
  {#key table.deal}<LocalTable {table} {last} />{/key}
{:else}
  <ChooseGame onphones={() => (onPhones = true)} />
{/if}
{#if trouble}<p class="error" role="alert">{refused(trouble, t)}</p>{/if}

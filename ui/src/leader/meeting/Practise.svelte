<script lang="ts">
  import TableName from '../../design/TableName.svelte';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Layout from '../Layout.svelte';
  import Notices from '../Notices.svelte';
  import CarriedSheets from './CarriedSheets.svelte';
  import Clock from './Clock.svelte';
  import PanelChoice from './PanelChoice.svelte';
  import Script from './Script.svelte';
  import Tips from './Tips.svelte';

  const { latest, navigation, commands } = getApp();
  const t = getSay();
  const { progress } = $derived(latest.guidance.games);
  const { plan } = $derived(latest.guidance.set_up);
</script>

<Layout>
  {#snippet aside()}
    <Script id="say-practise" />
    <Clock minutes={plan.practise} />
    <PanelChoice />
    <CarriedSheets />
  {/snippet}

  <h2>{t('practise-title')}</h2>
  <Notices />
  <div class="cards">
    {#each progress as { table, ready } (table)}
      <label class={['panel', { ready }]}>
        <StoredCheckbox checked={ready} save={(ready) => commands.run({ do: 'ready', table, ready })} />
        <b><TableName {table} /></b>
      </label>
    {/each}
  </div>
  <Tips id="tips-practise" />

  {#snippet footer()}
    <p>{t('practise-ready', { ready: progress.filter(({ ready }) => ready).length, tables: progress.length })}</p>
    <button class="primary push" onclick={() => navigation.go('collect')}>{t('next-collect')}</button>
  {/snippet}
</Layout>

<style>
  label {
    padding: 16px 12px;
  }
  .ready {
    background: var(--accent-light);
  }
</style>

<!-- @component The page on which the leader counts each table's rule sheets back in. -->
<script lang="ts">
  import TableName from '../../design/TableName.svelte';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Layout from '../Layout.svelte';
  import Notices from '../Notices.svelte';
  import Script from './Script.svelte';
  import Tips from './Tips.svelte';

  const { latest, navigation, commands } = getApp();
  const t = getSay();
  const progress = $derived(latest.guidance.games.progress);
  const out = $derived(progress.reduce((sum, { sheets }) => sum + sheets, 0));
  const back = $derived(progress.reduce((sum, { sheets_back }) => sum + sheets_back, 0));
</script>

<Layout>
  {#snippet aside()}<Script id="say-collect" />{/snippet}

  <h2>{t('collect-title')}</h2>
  <Notices />
  <div class="cards">
    {#each progress as { table, sheets, sheets_back } (table)}
      <div class={['panel row', { all: sheets_back >= sheets }]}>
        <b><TableName {table} /></b>
        {#each { length: sheets }, index (index)}
          <label>
            <StoredCheckbox
              aria-label={t('collect-sheet', { table, sheet: index + 1 })}
              checked={index < sheets_back}
              save={(isBack) => commands.run({ do: 'sheets-back', table, count: isBack ? index + 1 : index })}
            />
          </label>
        {/each}
      </div>
    {/each}
  </div>
  <Tips id="tips-collect" />

  {#snippet footer()}
    <p>{t('collect-back', { back, sheets: out })}</p>
    <button class="primary push" onclick={() => navigation.go('play')}>{t('next-play')}</button>
  {/snippet}
</Layout>

<style>
  .row {
    padding: 14px 12px;
  }
  b {
    flex-basis: 100%;
  }
  .row :global(input) {
    width: 24px;
    height: 24px;
  }
  label {
    justify-content: center;
  }
  .all {
    background: var(--accent-light);
  }
</style>

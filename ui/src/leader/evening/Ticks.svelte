<!-- @component Ticks for a leader who likes to keep count: of the tables that are ready, or the rule sheets back. -->
<script lang="ts">
  import TableName from '../../design/TableName.svelte';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest, commands } = getApp();
  const t = getSay();
  const { progress } = $derived(latest.guidance.games);
  const sheets = $derived(progress.reduce((sum, table) => sum + table.sheets, 0));
  const back = $derived(progress.reduce((sum, table) => sum + table.sheets_back, 0));
</script>

{#if progress.length && latest.view.stage === 'practise'}
  <h3>{t('practise-title')}</h3>
  <div class="cards ticks">
    {#each progress as { table, ready } (table)}
      <label class={['panel', { done: ready }]}>
        <StoredCheckbox checked={ready} save={(ready) => commands.run({ do: 'ready', table, ready })} />
        <TableName {table} />
      </label>
    {/each}
  </div>
{:else if progress.length && latest.view.stage === 'collect' && latest.evening.values.printed}
  <h3>{t('collect-title')}</h3>
  <div class="cards ticks">
    {#each progress as { table, sheets, sheets_back } (table)}
      <div class={['panel row', { done: sheets_back >= sheets }]}>
        <TableName {table} />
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
  <p class="hint">{t('collect-back', { back, sheets })}</p>
{/if}

<style>
  .cards {
    --least: 160px;
  }
  .panel {
    gap: 6px;
    padding: 6px;
  }
  .done {
    background: var(--accent-light);
  }
</style>

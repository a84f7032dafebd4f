<!-- @component What to do when somebody comes or goes, in a game whose seats are not known. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import CarriedSheets from './CarriedSheets.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { latest, commands } = getApp();
  const t = getSay();
  const { tables, printed } = $derived(latest.evening.values);
  const highest = $derived(latest.screen.board.view?.tables.at(-1)?.number ?? tables);

  async function playAt(count: number): Promise<void> {
    if (await commands.run({ do: 'tables-in-use', count })) onclose();
  }
</script>

<Dialog title={t('games-attendance')} {onclose}>
  <p>{t('comings-unnamed')}</p>
  {#if latest.guidance.secrets}
    <p>{t('guide-late')}</p>
    {#if !printed}<div><CarriedSheets /></div>{/if}
    <h3>{t('leaver-title')}</h3>
    <p>{t('departure-say', latest.view.settings)}</p>
  {/if}
  <div class="row">
    {#if tables > 2}<button onclick={() => playAt(tables - 1)}>{t('table-close', { table: highest })}</button>{/if}
    <button onclick={() => playAt(tables + 1)}>{t('table-open', { table: highest + 1 })}</button>
  </div>
</Dialog>

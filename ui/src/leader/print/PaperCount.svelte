<!-- @component How much paper these files take, counted in the real PDFs. -->
<script lang="ts">
  import type { PrintJob } from '../../protocol';
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { paperInputs } from './files.svelte';

  const { orders }: { orders: PrintJob[] } = $props();
  const { shell, latest } = getApp();
  const t = getSay();
  const inputs = $derived(paperInputs(latest, orders));
  const hasBlankBacks = $derived(orders.some((order) => order.blank_backs));
  let pages = $state<number>();

  async function countPages(order: PrintJob): Promise<number> {
    const [{ openPdf }, bytes] = await Promise.all([import('./pdf'), computerOf(shell).preview(order)]);
    const pdf = await openPdf(bytes, computerOf(shell));
    const count = pdf.numPages;
    await pdf.destroy();
    return count;
  }

  $effect(() => {
    const [wanted] = JSON.parse(inputs) as [PrintJob[]];
    let isCurrent = true;
    pages = undefined;
    // A kit that cannot be made has no count. Making it says what is wrong with it.
    void Promise.all(wanted.map(countPages))
      .catch(() => [0])
      .then((counts) => {
        if (isCurrent) pages = counts.reduce((sum, count) => sum + count);
      });
    return () => (isCurrent = false);
  });
</script>

<p class="paper-count" role="status">
  {#if pages === undefined}
    {t('print-counting')}
  {:else if pages}
    {hasBlankBacks ? t('print-sheets-both-sides', { sheets: pages / 2, pages }) : t('print-sheets', { sheets: pages })}
  {/if}
</p>

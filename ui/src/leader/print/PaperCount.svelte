<!-- @component How much paper these files take, counted in the real PDFs. -->
<script lang="ts">
  import type { PrintJob } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app.svelte';
  import { paperInputs } from './files.svelte';

  const { orders }: { orders: PrintJob[] } = $props();
  const app = getApp();
  const t = getSay();
  const inputs = $derived(paperInputs(app, orders));
  const hasBlankBacks = $derived(orders.some((order) => order.blank_backs));
  let pages = $state<number>();

  async function countPages(order: PrintJob): Promise<number> {
    const [{ openPdf }, bytes] = await Promise.all([import('./pdf'), app.computer.preview(order)]);
    const pdf = await openPdf(bytes, app.computer);
    const count = pdf.numPages;
    await pdf.destroy();
    return count;
  }

  $effect(() => {
    const [wanted] = JSON.parse(inputs) as [PrintJob[]];
    let isCurrent = true;
    pages = undefined;
    Promise.all(wanted.map(countPages)).then(
      (counts) => isCurrent && (pages = counts.reduce((sum, count) => sum + count)),
      // Making the kit says what is wrong with it.
      () => isCurrent && (pages = 0),
    );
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

<!-- @component How much paper an order takes, counted in its real pages. -->
<script lang="ts">
  import type { PrintJob } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import { paperInputs } from './files.svelte';

  const { order }: { order: PrintJob } = $props();
  const { latest, queue } = getApp();
  const t = getSay();
  const inputs = $derived(paperInputs(latest, order));
  let sheets = $state<number>();

  $effect(() => {
    const [wanted] = JSON.parse(inputs) as [PrintJob];
    let isCurrent = true;
    sheets = undefined;
    void queue.send({ ask: 'count-pages', order: wanted }).then(({ reply }) => {
      // A kit that cannot be made has no count. Making it says what is wrong with it.
      const pages = reply?.is === 'pages' ? reply.pages : 0;
      if (isCurrent) sheets = wanted.blank_backs ? Math.ceil(pages / 2) : pages;
    });
    return () => (isCurrent = false);
  });
</script>

<p class="paper-count" role="status">
  {#if sheets === undefined}{t('print-counting')}{:else if sheets}{t('print-sheets', { sheets })}{/if}
</p>

<!-- @component The real PDF, a page at a time. -->
<script lang="ts">
  import type { PDFDocumentProxy } from 'pdfjs-dist';
  import { preview } from '../../desktop';
  import type { Fault, Order } from '../../protocol';
  import { desk, refused, t } from '../desk.svelte';

  const { order }: { order: Order } = $props();
  let pdf = $state.raw<PDFDocumentProxy>();
  let fault = $state.raw<Fault>();
  let page = $state(1);
  let height = $state(0);
  const pages = $derived(pdf?.numPages ?? 0);
  // A string, so that a new screen with nothing new for the paper makes no new PDF.
  const inputs = $derived(JSON.stringify([order, desk.view.settings, desk.view.tables, desk.screen.wording_folder]));

  $effect(() => {
    const [wanted] = JSON.parse(inputs) as [Order];
    let isCurrent = true;
    const loading = Promise.all([import('./pdf'), preview(wanted)]).then(([{ openPdf }, bytes]) => openPdf(bytes));
    loading.then(
      (loaded) => isCurrent && ([pdf, fault, page] = [loaded, undefined, 1]),
      (error: Fault | Error) => {
        const cause: Fault = error instanceof Error ? { code: 'cannot-open', cause: error.message } : error;
        if (isCurrent) [pdf, fault] = [undefined, cause];
      },
    );
    return () => (isCurrent = false);
  });

  $effect(() => {
    const shown = pdf;
    return () => void shown?.destroy();
  });

  function draw(canvas: HTMLCanvasElement): () => void {
    const [shown, number, pixels] = [pdf, page, Math.max(height, 100) * devicePixelRatio];
    let isCurrent = true;
    import('./pdf')
      .then(async ({ drawPage }) => {
        const drawn = shown && (await drawPage(shown, number, pixels));
        if (!drawn || !isCurrent) return;
        Object.assign(canvas, { width: drawn.width, height: drawn.height }).getContext('2d')?.drawImage(drawn, 0, 0);
      })
      .catch((error: Error) => isCurrent && (fault = { code: 'cannot-open', cause: error.message }));
    return () => (isCurrent = false);
  }
</script>

{#if fault}
  <p class="warning">{refused(fault)}</p>
{:else if pdf}
  <div class="paper" bind:clientHeight={height} role="img" aria-label={t(`part-${order.part}`)}>
    <canvas {@attach draw}></canvas>
  </div>
  <div class="row pages">
    <button disabled={page === 1} onclick={() => page--} aria-label={t('back')}>‹</button>
    {t('board-page', { page, pages })}
    <button disabled={page === pages} onclick={() => page++} aria-label={t('next')}>›</button>
  </div>
{:else}
  <p class="hint">{t('print-busy')}</p>
{/if}

<style>
  .paper {
    position: relative;
    flex: 1;
  }
  canvas {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    box-shadow: 0 1px 6px #0005;
  }
  .pages {
    justify-content: center;
  }
</style>

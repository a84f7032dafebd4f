<!-- @component A preview of the real PDF, a page at a time. -->
<script lang="ts">
  import type { PDFDocumentProxy } from 'pdfjs-dist';
  import type { Fault, PrintJob } from '../../protocol';
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import { paperInputs } from './files.svelte';

  const { order, label }: { order: PrintJob; label: string } = $props();
  const { shell, latest } = getApp();
  const t = getSay();
  let pdf = $state.raw<PDFDocumentProxy>();
  let fault = $state.raw<Fault>();
  let page = $state(1);
  let height = $state(0);
  const pages = $derived(pdf?.numPages ?? 0);
  const inputs = $derived(paperInputs(latest, order));

  $effect(() => {
    const [wanted] = JSON.parse(inputs) as [PrintJob];
    let isCurrent = true;
    const loading = Promise.all([import('./pdf'), computerOf(shell).preview(wanted)]).then(([{ openPdf }, bytes]) =>
      openPdf(bytes, computerOf(shell)),
    );
    loading.then(
      (loaded) => {
        if (!isCurrent) return;
        pdf = loaded;
        fault = undefined;
        page = 1;
      },
      (error: Fault | Error) => {
        if (!isCurrent) return;
        pdf = undefined;
        fault = error instanceof Error ? { code: 'cannot-open', cause: error.message } : error;
      },
    );
    return () => (isCurrent = false);
  });

  $effect(() => {
    const shown = pdf;
    return () => void shown?.destroy();
  });

  function draw(canvas: HTMLCanvasElement): () => void {
    const shown = pdf;
    const number = page;
    const pixels = Math.max(height, 100) * devicePixelRatio;
    let isCurrent = true;
    import('./pdf')
      .then(async ({ drawPage }) => {
        const drawn = shown && (await drawPage(shown, number, pixels));
        if (!drawn || !isCurrent) return;
        Object.assign(canvas, { width: drawn.width, height: drawn.height }).getContext('2d')?.drawImage(drawn, 0, 0);
      })
      .catch((error: Error) => {
        if (isCurrent) fault = { code: 'cannot-open', cause: error.message };
      });
    return () => (isCurrent = false);
  }
</script>

{#if fault}
  <p class="warning">{refused(fault, t)}</p>
{:else if pdf}
  <div class="paper" bind:clientHeight={height} role="img" aria-label={label}>
    <canvas {@attach draw}></canvas>
  </div>
  <div class="row pages">
    <button data-repeats disabled={page === 1} onclick={() => page--} aria-label={t('back')}>‹</button>
    {t('board-page', { page, pages })}
    <button data-repeats disabled={page === pages} onclick={() => page++} aria-label={t('next')}>›</button>
  </div>
{:else}
  <p class="hint">{t('print-busy')}</p>
{/if}

<style>
  .paper {
    position: relative;
    flex: 1;
    min-height: 300px;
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

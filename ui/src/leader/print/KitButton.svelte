<!-- @component Prints the whole kit, and says how much paper that takes. The first time, it asks about the printer. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import type { FileMaker } from './files.svelte';
  import MadeFiles from './MadeFiles.svelte';
  import PaperCount from './PaperCount.svelte';

  const { maker, isPrinted }: { maker: FileMaker; isPrinted: boolean } = $props();
  const { latest, requests } = getApp();
  const t = getSay();
  let asksSides = $state(false);

  function print(): void {
    // A leader who did not know is not asked again about the same event.
    asksSides = latest.screen.answers.both_sides === null && !latest.guidance.paper.tables_printed.length;
    if (!asksSides) void maker.print('kit');
  }

  async function answer(both_sides: boolean | null): Promise<void> {
    asksSides = false;
    if (await requests.ask({ ask: 'both-sides', both_sides })) await maker.print('kit');
  }
</script>

<div class="row">
  <button name="kit" class={{ primary: !isPrinted }} disabled={maker.busy} onclick={print}>
    <Icon name="printer" />
    {#if maker.busy}{t('print-busy')}{:else}{t(isPrinted ? 'print-again' : 'print-kit')}{/if}
  </button>
  <PaperCount order={maker.order('kit')} />
</div>
<MadeFiles {maker} />
<p class="hint">{t('print-kit-hint')} {maker.order('kit').spare ? t('print-spare-hint') : ''}</p>
{#if latest.guidance.paper.has_cut_outs}<p class="warning">{t('print-cutouts-hint')}</p>{/if}

{#if asksSides}
  <Dialog title={t('print-sides-title')} onclose={() => (asksSides = false)}>
    <p>{t('print-sides-hint')}</p>
    {#snippet actions()}
      <button name="one-side" onclick={() => answer(false)}>{t('print-sides-one')}</button>
      <button name="both-sides" onclick={() => answer(true)}>{t('print-sides-both')}</button>
      <button name="sides-unknown" data-first onclick={() => answer(null)}>{t('print-sides-unknown')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  [name='kit'] {
    font-size: 1.2em;
  }
</style>

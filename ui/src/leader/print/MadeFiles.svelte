<!-- @component Where the file just made is, and any names that did not print. -->
<script lang="ts">
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import type { FileMaker } from './files.svelte';

  const { maker }: { maker: FileMaker } = $props();
  const { shell, feedback } = getApp();
  const t = getSay();
  const file = $derived(maker.made?.file);
  const names = $derived(maker.made?.unprintable ?? []);
</script>

{#if file}
  {#if !shell.storage?.waitingFile}
    <div class="good row made" role="status" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
      <p>{t('print-made')}</p>
      <button onclick={() => feedback.report(computerOf(shell).openMade(file, true))}>{t('print-show-folder')}</button>
    </div>
  {/if}
  {#if names.length}<p class="warning" role="alert">{t('print-unprintable', { names })}</p>{/if}
{/if}

<!-- @component Where the files just made are, and any names that did not print. -->
<script lang="ts">
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import type { FileMaker } from './files.svelte';

  const { maker }: { maker: FileMaker } = $props();
  const { shell, latest, feedback } = getApp();
  const t = getSay();
  const [first, leaders] = $derived(maker.made?.files ?? []);
  const names = $derived(maker.made?.unprintable ?? []);
</script>

{#if first}
  <div class="good row made" role="status" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
    <p>{t(leaders ? 'print-made-kit' : 'print-made')}</p>
    {#if leaders && !latest.screen.projected}
      <button onclick={() => feedback.report(computerOf(shell).openMade(leaders))}>{t('print-open-leader')}</button>
    {/if}
    <button onclick={() => feedback.report(computerOf(shell).openMade(first, true))}>{t('print-show-folder')}</button>
  </div>
  {#if names.length}<p class="warning" role="alert">{t('print-unprintable', { names })}</p>{/if}
{/if}

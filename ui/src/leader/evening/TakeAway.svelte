<!-- @component The files that an evening leaves behind. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import type { FileMaker } from '../print/files.svelte';
  import Report from './Report.svelte';

  const { maker }: { maker: FileMaker } = $props();
  const { latest } = getApp();
  const t = getSay();
  const { games_with_names, knows_every_journey } = $derived(latest.guidance.games);
  let isReportOpen = $state(false);
</script>

{#snippet pdf(part: 'report' | 'journeys')}
  <button disabled={maker.busy} onclick={() => maker.print(part)}>{t(`part-${part}`)}</button>
{/snippet}

<h3>{t('take-away')}</h3>
<div class="row">
  <button name="summary" onclick={() => (isReportOpen = true)}>{t('part-summary')}</button>
  {#if games_with_names.length}
    {@render pdf('report')}
    {#if knows_every_journey}{@render pdf('journeys')}{/if}
    <button disabled={maker.busy} onclick={() => maker.make({ ask: 'export' })}>{t('take-away-workbook')}</button>
  {/if}
</div>
{#if isReportOpen}<Report onclose={() => (isReportOpen = false)} />{/if}

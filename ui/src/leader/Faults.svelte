<!-- @component Shows the faults that no form shows, with the ways on from each, a file that waits, and what was just undone. -->
<script lang="ts">
  import type { Fault } from '../protocol';
  import { computerOf } from '../shell';
  import { getSay } from '../wording/context';
  import { refused } from '../wording/phrases';
  import { getApp } from './app';
  import SaveCopy from './SaveCopy.svelte';
  import { stepWords } from './step-words';

  const { shell, latest, requests, feedback, unsaved, undoHistory } = getApp();
  const t = getSay();
  const { refusal, historyStep } = $derived(feedback);
  const waitingFile = $derived(shell.storage?.waitingFile);
  const trouble = $derived(latest.screen.trouble);

  async function openAnyway(path: string): Promise<void> {
    if (await requests.ask({ ask: 'close' })) await requests.ask({ ask: 'open', path });
  }
</script>

{#snippet wayPast(fault: Fault)}
  {#if fault.code === 'phones-are-on' && fault.path}
    {const path = $derived(fault.path)}
    <button onclick={() => openAnyway(path)}>{t('anyway')}</button>
  {/if}
{/snippet}

<div class="faults" role="alert">
  {#if waitingFile}
    <div class={['row', waitingFile.hasFailed ? 'error' : 'good']}>
      <p>{t(waitingFile.hasFailed ? 'file-not-shared' : 'file-waits', { file: waitingFile.name })}</p>
      <button name="hand-over" class="primary" onclick={() => waitingFile.handOver()}>{t('file-hand-over')}</button>
      <button class="quiet" onclick={() => waitingFile.drop()}>{t('cancel')}</button>
    </div>
  {/if}
  {#if unsaved.fault}
    <div class="error row unsaved">
      <p>{refused(unsaved.fault, t)} {t('unsaved-kept')}</p>
      <button onclick={() => unsaved.retry()}>{t('unsaved-retry')}</button>
      {#if latest.screen.open}<SaveCopy path={latest.screen.open.path} />{/if}
      {#if shell.computer}<button onclick={() => unsaved.saveElsewhere(computerOf(shell))}>
          {t('unsaved-elsewhere')}
        </button>{/if}
      <button class="quiet" onclick={() => unsaved.giveUp()}>{t('cancel')}</button>
    </div>
  {:else if refusal}
    {const { fault, anyway } = $derived(refusal)}
    <div class={['row', anyway ? 'warning' : 'error']}>
      <p>
        {refused(fault, t)}
        {#if fault.code === 'sheets-are-out' && !latest.screen.projected}{t('reseat-why')}{/if}
      </p>
      {#if anyway}<button onclick={() => anyway()}>{t('anyway')}</button>{/if}
      {@render wayPast(fault)}
      <button class="quiet" onclick={() => feedback.showRefusal(null)}>{t(anyway ? 'cancel' : 'close')}</button>
    </div>
  {:else if historyStep}
    <div class="good row">
      <p>{t(`${historyStep.way}-done`, { action: stepWords(historyStep.action, t) })}</p>
      {#if historyStep.way === 'undo' && latest.screen.open?.guidance.redo}
        <button name="redo-at-once" class="quiet" onclick={() => undoHistory.step('redo')}>{t('redo')}</button>
      {/if}
    </div>
  {:else if trouble}
    <div class="error row">
      <p>{refused(trouble, t)}</p>
      {@render wayPast(trouble)}
    </div>
  {/if}
</div>

<style>
  .row p {
    flex: 1 1 20em;
  }
</style>

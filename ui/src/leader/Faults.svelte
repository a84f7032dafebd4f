<!-- @component What went wrong, if no form is showing it, with the ways on from there. -->
<script lang="ts">
  import { desk, refused, t } from './desk.svelte';

  const { unsaved, refusal } = $derived(desk);
  const trouble = $derived(desk.screen.trouble);
</script>

<div class="faults" role="alert">
  {#if unsaved}
    <div class="error row unsaved">
      <p>{refused(unsaved)} {t('unsaved-kept')}</p>
      <button onclick={() => desk.retry()}>{t('unsaved-retry')}</button>
      <button onclick={() => desk.saveElsewhere()}>{t('unsaved-elsewhere')}</button>
      <button class="quiet" onclick={() => desk.giveUp()}>{t('cancel')}</button>
    </div>
  {:else if refusal}
    {const { fault, anyway } = $derived(refusal)}
    <div class={['row', anyway ? 'warning' : 'error']}>
      <p>
        {refused(fault)}
        {#if fault.code === 'sheets-are-out' && !desk.screen.projected}{t('reseat-why')}{/if}
      </p>
      {#if anyway}<button onclick={() => desk.run(anyway)}>{t('anyway')}</button>{/if}
      <button class="quiet" onclick={() => (desk.refusal = null)}>{t(anyway ? 'cancel' : 'close')}</button>
    </div>
  {:else if desk.stepped}
    <p class="good">{t(`${desk.stepped.way}-done`, { action: t(`action-${desk.stepped.action}`) })}</p>
  {:else if trouble}
    <p class="error">{refused(trouble)}</p>
  {/if}
</div>

<style>
  .row p {
    flex: 1 1 20em;
  }
</style>

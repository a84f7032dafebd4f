<!-- @component The dialog that comes before an edit that would make printed pages wrong. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import Dialog from '../Dialog.svelte';
  import OutdatedPages from './OutdatedPages.svelte';
  import type { PaperQuestion } from './paper-guard.svelte';

  const { question }: { question: PaperQuestion } = $props();
  const t = getSay();
  const { pages, reseated, reseated_if_kept: names } = $derived(question.warning);
  let again = $state(false);
</script>

<Dialog title={t('paper-title')} onclose={() => question.answer('cancel', false)}>
  <p>{t('paper-would')}</p>
  <OutdatedPages {pages} />
  {#if reseated}<p class="warning">{t('paper-reseated', { count: reseated })}</p>{/if}
  {#if names}<p class="good">{t(names.length ? 'paper-keep-most' : 'paper-keep-all', { names })}</p>{/if}
  <label><input type="checkbox" bind:checked={again} /> {t('paper-remember')}</label>
  {#snippet actions()}
    <button
      class={{ primary: !names }}
      data-first={names ? undefined : ''}
      onclick={() => question.answer('go-ahead', again)}
    >
      {t('anyway')}
    </button>
    {#if names}
      <button class="primary" data-first onclick={() => question.answer('keep-seats', again)}>{t('paper-keep')}</button>
    {/if}
  {/snippet}
</Dialog>

<!-- @component The question that comes before every reveal, be it by its button, by Undo or by Redo. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';

  const { latest, revealGuard } = getApp();
  const t = getSay();
  const { secrets } = $derived(latest.guidance);
</script>

<Dialog title={t(secrets ? 'reveal' : 'talk-part')} startsOnClose onclose={() => revealGuard.cancel()}>
  <p>{t(secrets ? 'reveal-warning' : 'talk-part-warning')}</p>
  {#snippet actions()}
    <button class="primary" onclick={() => revealGuard.confirm()}>{t('talk-part-confirm')}</button>
  {/snippet}
</Dialog>

<!-- @component The question that comes before every reveal, be it by its button, by Undo or by Redo. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app.svelte';
  import Dialog from '../Dialog.svelte';

  const app = getApp();
  const t = getSay();
  const { secrets } = $derived(app.guidance);

  function confirm(): void {
    app.reveal?.();
    app.reveal = null;
  }
</script>

<Dialog title={t(secrets ? 'reveal' : 'talk-part')} onclose={() => (app.reveal = null)}>
  <p>{t(secrets ? 'reveal-warning' : 'talk-part-warning')}</p>
  {#snippet actions()}
    <button class="primary" onclick={confirm}>{t('talk-part-confirm')}</button>
  {/snippet}
</Dialog>

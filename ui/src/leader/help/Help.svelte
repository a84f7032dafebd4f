<script lang="ts">
  import { computerOf } from '../../shell';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import ManualReader from './ManualReader.svelte';

  /** `page` is the page of the manual that Help opens at. */
  const { page, onclose }: { page?: string; onclose: () => void } = $props();
  const { shell, latest, feedback } = getApp();
  const t = getSay();
  const language = $derived(latest.screen.messages.language.split('-')[0] ?? '');
  /** The leader has said that the room is not looking at this screen, which otherwise it may be. */
  let isUnplugged = $state(false);
  const isHidden = $derived(latest.screen.projected && !isUnplugged);
</script>

<Dialog title={t('help')} fillsScreen={!isHidden} startsOnClose={isHidden} {onclose}>
  {#if isHidden}
    <p>{t('help-projected')}</p>
    <div><button name="unplugged" onclick={() => (isUnplugged = true)}>{t('unplugged')}</button></div>
  {:else}
    {#await computerOf(shell).loadManual() then manual}
      <ManualReader pages={manual[language] ?? manual.en ?? []} first={page} />
    {/await}
  {/if}
  <details>
    <summary>{t('help-version', latest.screen)}</summary>
    <div class="row">
      <p class="hint">{t('help-log-hint')}</p>
      <button onclick={() => feedback.report(computerOf(shell).openLog())}>{t('help-open-log')}</button>
    </div>
  </details>
</Dialog>

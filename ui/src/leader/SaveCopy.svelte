<!-- @component A button that downloads an event. It shows only in a browser, where events are not files already. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { path }: { path: string } = $props();
  const { shell, feedback } = getApp();
  const { storage } = shell;
  const t = getSay();
</script>

{#if storage}<button name="save-copy" onclick={() => feedback.report(storage.saveCopy(path))}>
    {t('save-copy')}
  </button>{/if}

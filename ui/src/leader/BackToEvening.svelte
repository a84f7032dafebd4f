<!-- @component Ends a detour, and shows the current cue again. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { isMain = true }: { isMain?: boolean } = $props();
  const { navigation } = getApp();
  const t = getSay();
</script>

<button name="evening" class={['push', { primary: isMain }]} onclick={() => navigation.go(null)}>
  {t('back-to-meeting')}
</button>

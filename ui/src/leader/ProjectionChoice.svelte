<!-- @component Says what the room can see. While that is the leader's own screen, nothing private is put on it. -->
<script lang="ts" module>
  import type { Projection } from '../protocol';

  export const PROJECTIONS: Projection[] = ['second-screen', 'mirrored', 'nothing'];
</script>

<script lang="ts">
  import StoredSelect from '../StoredSelect.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';

  const { onchoose }: { onchoose?: () => void } = $props();
  const { latest, requests } = getApp();
  const t = getSay();

  function choose(projection: Projection): Promise<unknown> {
    onchoose?.();
    return requests.ask({ ask: 'projection', projection });
  }
</script>

<label class="spread">
  {t('setting-projection')}
  <StoredSelect name="projection" value={latest.screen.answers.projection ?? 'nothing'} save={choose}>
    {#each PROJECTIONS as value (value)}<option {value}>{t(`projection-${value}`)}</option>{/each}
  </StoredSelect>
</label>

<script lang="ts">
  import type { Panel } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app.svelte';

  const app = getApp();
  const t = getSay();
  const PANELS: Panel[] = ['auto', 'moves', 'tables', 'names'];
</script>

<label class="spread">
  {t('panel')}
  <select
    name="panel"
    value={app.screen.board.panel}
    onchange={({ currentTarget }) => app.ask({ ask: 'panel', panel: currentTarget.value as Panel })}
  >
    {#each PANELS as value (value)}<option {value}>{t(`panel-${value}`)}</option>{/each}
  </select>
</label>

<style>
  label {
    flex-wrap: wrap;
    row-gap: 2px;
  }
</style>

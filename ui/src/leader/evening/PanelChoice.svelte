<!-- @component Chooses what the board shows: the moves, the tables or the names. -->
<script lang="ts">
  import type { Panel } from '../../protocol';
  import StoredSelect from '../../StoredSelect.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest, requests } = getApp();
  const t = getSay();
  const PANELS: Panel[] = ['auto', 'moves', 'tables', 'names'];
</script>

<label class="spread">
  {t('panel')}
  <StoredSelect name="panel" value={latest.screen.board.panel} save={(panel) => requests.ask({ ask: 'panel', panel })}>
    {#each PANELS as value (value)}<option {value}>{t(`panel-${value}`)}</option>{/each}
  </StoredSelect>
</label>

<style>
  label {
    flex-wrap: wrap;
    row-gap: 2px;
  }
</style>

<script lang="ts">
  import type { Panel } from '../../protocol';
  import { desk, t } from '../desk.svelte';

  const panels = $derived<Panel[]>(desk.view.game > 1 ? ['auto', 'moves', 'tables', 'names'] : ['auto', 'names']);
</script>

<label class="spread">
  {t('panel')}
  <select
    name="panel"
    value={desk.screen.board.panel}
    onchange={({ currentTarget }) => desk.ask({ ask: 'panel', panel: currentTarget.value as Panel })}
  >
    {#each panels as value (value)}
      <option {value}>{t(value === 'auto' && desk.view.game === 1 ? 'panel-tables' : `panel-${value}`)}</option>
    {/each}
  </select>
</label>

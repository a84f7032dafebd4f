<!-- @component Holds the board on one ring's rules or journeys, where the rings would otherwise take turns. -->
<script lang="ts">
  import { ringNumbers } from '../../design/rings.svelte';
  import StoredSelect from '../../StoredSelect.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest, requests } = getApp();
  const t = getSay();
  const step = $derived(latest.screen.board.view?.talk?.step);
</script>

{#if ringNumbers().length && (step === 'rules' || step === 'journeys')}
  <label class="row">
    {t('panel')}
    <StoredSelect
      name="ring-on-board"
      value={String(latest.screen.board.ring ?? '')}
      save={(ring) => requests.ask({ ask: 'ring', ring: ring ? Number(ring) : null })}
    >
      <option value="">{t('panel-rings-in-turn')}</option>
      {#each ringNumbers() as ring (ring)}<option value={String(ring)}>{t('ring', { ring })}</option>{/each}
    </StoredSelect>
  </label>
{/if}

<!-- @component The settings that decide who moves where. A plain meeting needs none of them. -->
<script lang="ts">
  import StoredSelect from '../StoredSelect.svelte';
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import NumberSetting from './NumberSetting.svelte';
  import SettingChoice from './SettingChoice.svelte';

  const { latest, commands } = getApp();
  const t = getSay();
</script>

<details class="rotation-settings">
  <summary>{t('setting-rotation')}</summary>
  <div class="stack">
    <SettingChoice setting="ends" values={['circle', 'ladder']} />
    <label class="spread">
      {t('setting-movers')}
      <StoredSelect
        name="movers"
        value={String(latest.view.settings.movers)}
        save={(movers) => commands.configure({ movers: Number(movers) })}
      >
        {#each ['1', '2'] as const as value (value)}<option {value}>{t(`movers-${value}`)}</option>{/each}
      </StoredSelect>
    </label>
    <SettingChoice setting="ties" values={['alphabet', 'fewest-moves']} />
    <NumberSetting setting="rings" />
  </div>
</details>

<style>
  div {
    margin-top: 8px;
  }
</style>

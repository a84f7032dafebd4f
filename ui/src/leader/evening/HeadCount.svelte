<!-- @component How many are playing, which is all that an evening without names needs in order to know its tables. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import NumberSetting from '../NumberSetting.svelte';
  import { USUAL_TROOP } from '../typed-fields';

  const { latest, navigation } = getApp();
  const t = getSay();
  const { tables, self_moving } = $derived(latest.evening.values);
</script>

<section class="row head-count">
  <NumberSetting setting="expected" placeholder={USUAL_TROOP} />
  <p class="hint">{t('head-count-hint', { tables })}</p>
  {#if !self_moving}
    <p class="warning">
      {t('welcome-no-names')}
      <button name="add-names" onclick={() => navigation.go('players')}>{t('welcome-add-names')}</button>
    </p>
  {/if}
</section>

<!-- @component What to tell those who leave before the reveal, or they go home believing that the others cheated. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';

  const { latest } = getApp();
  const t = getSay();
  const names = $derived(latest.guidance.secrets?.departures.map((id) => latest.label(id)) ?? []);
</script>

{#if names.length}
  <p class="good departure" role="status">
    {t('departure', { ...latest.evening.values, names })} <b>{t('departure-say', latest.view.settings)}</b>
  </p>
{/if}

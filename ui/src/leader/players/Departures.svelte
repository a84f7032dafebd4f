<!-- @component What to tell those who leave before the reveal, or they go home believing that the others cheated. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app.svelte';

  const app = getApp();
  const t = getSay();
  const names = $derived(app.guidance.secrets?.departures.map((id) => app.label(id)) ?? []);
</script>

{#if names.length}
  <p class="good departure" role="status">{t('departure', { names })} <b>{t('departure-say')}</b></p>
{/if}

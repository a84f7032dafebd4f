<!-- @component The fields that set parts of the plan. An empty field shows what follows from the meeting's minutes. -->
<script lang="ts">
  import type { Fault } from '../../protocol';
  import StoredCheckbox from '../../StoredCheckbox.svelte';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import Field from '../Field.svelte';

  const FIELDS = ['welcome', 'practise', 'collect', 'games', 'game', 'talk'] as const;
  const { latest, commands } = getApp();
  const t = getSay();
  const { timing, plan } = $derived(latest.guidance.set_up);
  let fault = $state.raw<Fault | null>(null);

  async function playByTheClock(by_the_clock: boolean): Promise<void> {
    fault = (await commands.attempt({ do: 'timing', field: { by_the_clock } })).fault;
  }
</script>

<details>
  <summary>{t('plan-edit')}</summary>
  <div class="stack">
    <p class="hint">{t('plan-edit-hint')}</p>
    {#each FIELDS as field (field)}
      <Field
        kind="number"
        id={['plan', field]}
        label={t('plan-field', { field })}
        saved={timing[field]}
        placeholder={String(plan[field])}
      />
    {/each}
    {#if !latest.view.has_places}
      <label>
        <StoredCheckbox checked={timing.by_the_clock} save={playByTheClock} />
        {t('plan-by-the-clock')}
      </label>
    {/if}
    {#if fault}<p class="error" role="alert">{refused(fault, t)}</p>{/if}
  </div>
</details>

<!-- @component Fixes parts of the plan. An empty field shows what follows from the meeting's minutes. -->
<script lang="ts">
  import type { Fault } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app.svelte';
  import Field from '../Field.svelte';

  const FIELDS = ['welcome', 'practise', 'collect', 'games', 'game', 'talk'] as const;
  const app = getApp();
  const t = getSay();
  const { timing, plan } = $derived(app.guidance);
  let fault = $state.raw<Fault | null>(null);

  async function tickClock(box: HTMLInputElement): Promise<void> {
    fault = (await app.change({ do: 'timing', field: { by_the_clock: box.checked } })).fault;
    box.checked = timing.by_the_clock;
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
    {#if !app.view.has_places}
      <label>
        <input
          type="checkbox"
          checked={timing.by_the_clock}
          onchange={({ currentTarget }) => tickClock(currentTarget)}
        />
        {t('plan-by-the-clock')}
      </label>
    {/if}
    {#if fault}<p class="error" role="alert">{refused(fault, t)}</p>{/if}
  </div>
</details>

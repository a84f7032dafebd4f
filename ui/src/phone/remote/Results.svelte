<!-- @component The tables, and one form at a time. A form is kept on the phone until the laptop has taken it. -->
<script lang="ts" module>
  import type { Slip } from '../../protocol';
  import { recall, remember } from '../memory';

  export interface Form {
    game: number;
    /** As it stood when the form was begun. */
    slip: Slip;
    column: number;
    counts: (number | null)[];
  }

  const KEY = `form ${location.hash}`;
  let form = $state<Form | null>(recall(KEY));
  /** What this phone last sent for each table, to notice when somebody else replaces it. */
  const sent = $state<Record<number, Form>>({});
</script>

<script lang="ts">
  import type { Slips } from '../../protocol';
  import { t } from '../line.svelte';
  import SlipForm from './SlipForm.svelte';

  const { slips }: { slips: Slips } = $props();
  const isEntered = (column: (number | null)[]): boolean => column.some((count) => count !== null);

  $effect(() => remember(KEY, $state.snapshot(form)));

  function begin(slip: Slip): void {
    const byTotals = isEntered(slip.columns.at(-1) ?? []);
    const free = slip.columns.slice(0, -1).findIndex((column) => !isEntered(column));
    const column = byTotals ? slip.columns.length - 1 : Math.max(free, 0);
    form = { game: slips.game, slip, column, counts: [...(slip.columns[column] ?? [])] };
  }

  function wasReplaced({ table, columns }: Slip): boolean {
    const own = sent[table];
    const now = own && String(columns[own.column]);
    // Until the new screen arrives, the column still stands as it did before.
    return (
      own !== undefined &&
      own.game === slips.game &&
      now !== String(own.counts) &&
      now !== String(own.slip.columns[own.column])
    );
  }
</script>

{#if form}
  <SlipForm
    bind:form
    {slips}
    ondone={(saved) => {
      if (saved && form) sent[form.slip.table] = $state.snapshot(form);
      form = null;
    }}
  />
{:else}
  <div class="cards">
    {#each slips.slips as slip (slip.table)}
      <button class={['table', { awaited: slip.awaited }]} id="table-{slip.table}" onclick={() => begin(slip)}>
        <b>{t('table', slip)}</b>
        <span>
          {t(slip.awaited ? 'status-missing' : 'status-done')}
          {#if slip.awaited}{slip.columns
              .slice(0, -1)
              .map((column) => (isEntered(column) ? '●' : '○'))
              .join('')}{/if}
        </span>
        {#if wasReplaced(slip)}<span class="error" role="alert">{t('remote-replaced')}</span>{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  .cards {
    --least: 140px;
  }
  .table {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 14px 6px;
  }
  .awaited {
    background: var(--warn-light);
  }
</style>

<!--
@component The results along the foot of the board, one table at a time. Every table's grid is there, so that no key is
lost between two of them, but only the one with the cursor is seen.
-->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../../design/Icon.svelte';
  import TableBadge from '../../design/TableBadge.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import EntryHint from './EntryHint.svelte';
  import { focusFirstAwaited, focusTable } from './focus';
  import Grid from './Grid.svelte';
  import { statusOf } from './status';

  const { latest, feedback, drafts } = getApp();
  const t = getSay();
  const { results, missing } = $derived(latest.guidance.games);
  const byTotals = $derived(drafts.entryFor(results) !== 'rounds');
  let shown = $state<number>();

  /** A table stays in view while the leader turns to the clock or a dialog, and goes when the typing has ended. */
  function onfocusin({ target }: FocusEvent): void {
    const table = (target as Element).closest<HTMLElement>('[data-table]')?.dataset.table;
    if (table) shown = Number(table);
    else if ((target as Element).matches('[name=next]')) shown = undefined;
  }

  $effect(() => {
    if (feedback.historyStep) void tick().then(() => focusFirstAwaited());
  });
</script>

<svelte:window {onfocusin} />

<div class="result-strip results" style:--rounds={byTotals ? 1 : latest.view.settings.rounds}>
  <div class="tables">
    <div class="row">
      {#each results.forms as { table } (table)}
        {const status = $derived(statusOf(table, latest))}
        {const isHalfEntered = $derived(drafts.keysAt(results.game, table).length > 0)}
        <button
          class={{ 'half-entered': isHalfEntered }}
          aria-label="{t('table', { table })}: {t(`status-${isHalfEntered ? 'half-entered' : (status ?? 'done')}`)}"
          aria-pressed={table === shown}
          onclick={() => focusTable(table)}
        >
          <TableBadge {table} size={1.2} />
          {table}
          <span class={{ awaited: missing.includes(table) }}><Icon name="check-bold" /></span>
        </button>
      {/each}
    </div>
    <EntryHint />
  </div>
  <div class="grids">
    {#each results.forms as form (form.table)}
      <div data-table={form.table} class={{ aside: form.table !== shown }}>
        <Grid game={results.game} {form} {byTotals} status={statusOf(form.table, latest)} across />
      </div>
    {/each}
  </div>
</div>

<style>
  .result-strip {
    display: flex;
    gap: 12px;
    /* The strip keeps its height when no table is shown, so that the board does not jump. */
    min-height: calc(40px + var(--rounds) * 26px);
  }
  .tables {
    flex: 0 0 34%;
    max-height: 160px;
    overflow: auto;
  }
  .row {
    gap: 3px;
    margin-bottom: 2px;
  }
  button {
    min-height: 28px;
    padding: 0 6px;
    font-weight: 700;
  }
  .half-entered:not([aria-pressed='true']) {
    background: var(--warn-light);
    border-style: dashed;
  }
  /* The tick has its place from the start, so that no button moves when it comes. */
  .awaited {
    visibility: hidden;
  }
  .grids {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 3px;
  }
  /* A table with something to put right stays in view. */
  .aside:not(:has(:global([role='alert']))) {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
    opacity: 0;
  }
</style>

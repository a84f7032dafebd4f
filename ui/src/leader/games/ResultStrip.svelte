<!--
@component The results along the foot of the board, one table at a time. Every table's grid is there, so that no key is
lost between two of them, but only the one with the cursor is seen.
-->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Icon from '../../design/Icon.svelte';
  import TableBadge from '../../design/TableBadge.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import EntryHint from './EntryHint.svelte';
  import { focusFirstAwaited, focusTable } from './focus';
  import Grid from './Grid.svelte';
  import { statusOf } from './status';

  /** `children` is whatever else the strip has to show. It stands beside the grid. */
  const { children }: { children: Snippet } = $props();
  const { latest, feedback, drafts } = getApp();
  const t = getSay();
  const { results, missing } = $derived(latest.guidance.games);
  const byTotals = $derived(drafts.entryFor(results) !== 'rounds');
  const mostSeats = $derived(Math.max(...results.forms.map(({ seats }) => seats.length)));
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

<div class="result-strip" style:--seats={mostSeats} style:--rounds={byTotals ? 1 : latest.view.settings.rounds}>
  <div class="stack beside">
    {@render children()}
    <EntryHint />
    <div class="row tables results">
      {#each results.forms as { table, awaited, columns } (table)}
        {const isHalfEntered = $derived(drafts.keysAt(results.game, table).length > 0)}
        {const isBegun = $derived(isHalfEntered || (awaited && columns.flat().some((count) => count !== null)))}
        {const status = $derived(isHalfEntered ? 'half-entered' : (statusOf(table, latest) ?? 'done'))}
        <button
          class={{ begun: isBegun }}
          aria-label="{t('table', { table })}: {t(`status-${status}`)}"
          aria-pressed={table === shown}
          onclick={() => focusTable(table)}
        >
          <TableBadge {table} size={1.2} />
          {table}
          <span class={{ awaited: missing.includes(table) }}><Icon name="check-bold" /></span>
        </button>
      {/each}
    </div>
  </div>
  <div class="grids results">
    {#each results.forms as form (form.table)}
      <div data-table={form.table} class={{ aside: form.table !== shown }}>
        <Grid game={results.game} {form} {byTotals} status={statusOf(form.table, latest)} />
      </div>
    {/each}
  </div>
</div>

<style>
  .result-strip {
    display: flex;
    align-items: end;
    gap: 12px;
  }
  .beside {
    flex: 1;
    gap: 4px;
    min-width: 0;
  }
  .tables {
    gap: 3px;
    max-height: 96px;
    overflow: auto;
  }
  button {
    min-height: 28px;
    padding: 0 6px;
    font-weight: 700;
  }
  .begun:not([aria-pressed='true']) {
    background: var(--warn-light);
    border-style: dashed;
  }
  /* The tick has its place from the start, so that no button moves when it comes. */
  .awaited {
    visibility: hidden;
  }
  .grids {
    position: relative;
    flex: none;
    width: min(60%, 200px + var(--rounds) * 40px);
    /* The strip has the same height for every table and for none, so that the board does not jump. */
    min-height: calc(74px + var(--seats) * 24px);
    padding: 3px;
  }
  /* The strip grows upwards, so a line that came as the cursor left would move the very button being pressed. */
  .grids :global(.unsaved) {
    display: none;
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

<!-- @component One table's counts, made to be typed without the mouse. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { isDigit } from '../../cue-keys';
  import TableName from '../../design/TableName.svelte';
  import type { ResultForm, Sum } from '../../protocol';
  import AbsenceQuestion from '../../results/AbsenceQuestion.svelte';
  import { ABSENT, Tally, type Column, type Row, type Status } from '../../results/tally.svelte';
  import { getSay } from '../../wording/context';
  import { refused } from '../../wording/phrases';
  import { getApp } from '../app';
  import { focusAfter, focusBeside, focusFirstAwaited } from './focus';

  interface Props {
    game: number;
    form: ResultForm;
    /** Whether one column holds the whole game, as totals or as places. */
    byTotals: boolean;
    status?: Status;
  }

  const { game, form, byTotals, status }: Props = $props();
  const { latest, commands, feedback, drafts } = getApp();
  const t = getSay();

  const byPlaces = $derived(latest.view.has_places);
  const expectsSum = $derived(!byPlaces && !latest.guidance.games.results.by_the_clock);
  const projected = $derived(latest.screen.projected);
  const tally = new Tally(
    (entered) => commands.enter(entered),
    drafts,
    () => ({ game, form, hasPlaces: byPlaces }),
  );
  const rows = $derived(tally.rows);
  const columns = $derived(tally.columns.filter(({ round }) => (round === null) === byTotals));
  const hasCounts = $derived(tally.columns.some((column) => tally.isSaved(column)));
  const mistake = $derived(columns.flatMap((column) => rows.map((row) => tally.mistake(column, row))).find(Boolean));
  const faults = $derived(tally.faultsOf(columns));
  const question = $derived(tally.questionIn(columns));

  let section: HTMLElement;
  let lastTyped: HTMLInputElement | undefined;

  let hasFocus = $state(false);
  // What was typed here can be read back, unless an undo or a helper's phone may have changed it since.
  $effect(() => {
    if (feedback.historyStep || (latest.screen.room && !form.awaited && !hasFocus)) tally.forgetSent();
  });

  function total(row: Row): string {
    return String(form.results[row.position] ?? '');
  }

  function expected(...sums: Sum[]): string {
    const least = sums.reduce((all, sum) => all + sum.least, 0);
    const most = sums.reduce((all, sum) => all + sum.most, 0);
    return least === most ? `${most}` : `${least}–${most}`;
  }

  async function save(column: Column): Promise<void> {
    const next = document.activeElement;
    await tally.save(column);
    await tick();
    // The question takes the keyboard only once the leader has left the column, and paused.
    const isInColumn = section?.contains(next) && next?.matches(`.cell[data-column="${column.round}"]`);
    if (!isInColumn && document.activeElement === next && lastTyped?.dataset.column === String(column.round)) {
      section?.querySelector<HTMLElement>(`button[data-column="${column.round}"]`)?.focus();
    }
  }

  async function focusSoon(selector: string): Promise<void> {
    await tick();
    section.querySelector<HTMLElement>(selector)?.focus();
  }

  function goOnWithout(column: Column): void {
    const last = [...section.querySelectorAll<HTMLInputElement>(`.cell[data-column="${column.round}"]`)].at(-1);
    if (last) focusAfter(last);
    void save(column);
  }

  function goOnWith(column: Column, row: Row): void {
    void focusSoon(`.cell[data-column="${column.round}"][data-player="${row.id}"]`);
  }

  function moveOn(column: Column, row: Row, cell: HTMLInputElement): void {
    if (tally.mistake(column, row)) return cell.select();
    if (!tally.text(column, row)) return;
    const endsColumn = rows.slice(row.position + 1).every((below) => tally.isClosed(column, below));
    // The question takes the keyboard, since any further digit may belong to another cell than the next.
    if (endsColumn && tally.rowInQuestion(column)) return void focusSoon('.absence');
    focusAfter(cell);
    // A longer count is saved by leaving its cell, in whatever way.
    if (tally.isOneKey(column)) void save(column);
  }

  function type(column: Column, row: Row, cell: HTMLInputElement, key?: string | null): void {
    lastTyped = cell;
    if (tally.isOneKey(column) && key) cell.value = key;
    tally.type(column, row, cell.value);
    if (tally.isOneKey(column) || tally.mistake(column, row)) moveOn(column, row, cell);
  }

  /** Selects a cell and scrolls to it. WebKit does not scroll to a field that is selected as it gets the focus. */
  function onfocus({ currentTarget }: FocusEvent & { currentTarget: HTMLInputElement }): void {
    currentTarget.select();
    for (const part of [section, currentTarget]) part.scrollIntoView({ block: 'nearest' });
  }

  /** Selects the whole cell. WebKit would put the caret at the pointer, and a digit would join the old count. */
  function onmousedown(column: Column, row: Row, event: MouseEvent & { currentTarget: HTMLInputElement }): void {
    event.preventDefault();
    tally.open(column, row);
    event.currentTarget.focus();
    event.currentTarget.select();
  }

  function onblur(column: Column, row: Row): void {
    // A blur also comes while the grid is being taken down, when state may not change.
    void tick().then(() => {
      tally.leave(column, row);
      if (!tally.isOneKey(column) && !tally.faults.has(column.position)) void save(column);
    });
  }

  function onkeydown(column: Column, row: Row, event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const cell = event.currentTarget;
    const offsets: Record<string, number | undefined> = {
      ArrowDown: 1,
      ArrowUp: -1,
      ArrowRight: rows.length,
      ArrowLeft: -rows.length,
      Backspace: cell.value === '' ? -1 : undefined,
    };
    const offset = offsets[event.key];
    const takesBack = event.key === 'Escape' || (event.key === 'z' && (event.ctrlKey || event.metaKey));
    if (offset) {
      focusBeside(cell, offset);
    } else if (tally.isClosed(column, row) && !takesBack) {
      if (event.key !== 'Enter') return;
      tally.open(column, row);
    } else if (isDigit(event) && tally.isOneKey(column)) {
      // The key's text would arrive a moment later, when the focus may have moved.
      type(column, row, cell, event.key);
    } else if (event.key === 'Enter') {
      if (!cell.value && !row.isWholeGame) tally.type(column, row, ABSENT);
      moveOn(column, row, cell);
    } else if (takesBack && tally.discard()) {
      void tick().then(() => focusFirstAwaited(section));
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function keep(column: Column): void {
    if (lastTyped) focusAfter(lastTyped);
    tally.faults.delete(column.position);
  }

  /** Passes a digit from the question on to the next cell, so that a leader who does not look up loses no keystroke. */
  function typeOn(event: KeyboardEvent): void {
    if (!isDigit(event) || !lastTyped) return;
    focusAfter(lastTyped);
    const again = new KeyboardEvent('keydown', { key: event.key, bubbles: true, cancelable: true });
    const cell = document.activeElement?.closest('.cell');
    if (cell && !cell.dispatchEvent(again)) event.preventDefault();
    event.stopPropagation();
  }

  function replace(column: Column): void {
    tally.acceptSaved(column);
    void save(column);
  }

  function retype(column: Column): void {
    section.querySelector<HTMLElement>(`input[data-column="${column.round}"]:not(.closed)`)?.focus();
  }

  async function clear(): Promise<void> {
    tally.discard();
    await commands.run({ do: 'clear-scores', game, table: form.table });
    await tick();
    focusFirstAwaited(section);
  }
</script>

<section
  bind:this={section}
  class={['panel table', { missing: status === 'missing', done: status === 'done' }]}
  id="table-{form.table}"
  onfocusin={() => (hasFocus = true)}
  onfocusout={() => void tick().then(() => (hasFocus = Boolean(section?.contains(document.activeElement))))}
>
  <div class="row">
    <h3><TableName table={form.table} /></h3>
    {#if status}<span class="badge">{t(`status-${status}`)}</span>{/if}
    {#if hasCounts}<button class="quiet push" onclick={clear}>{t('count-clear')}</button>{/if}
  </div>
  <div class="grid" style:--rows={rows.length + (expectsSum ? 2 : 1)}>
    <span class="hint corner">{byTotals ? '' : t('count-rounds')}</span>
    {#each rows as row (row.id)}
      <span class="name">
        <bdi>{row.label}</bdi>
        {#if !row.isWholeGame}<span class="hint">{t(row.hasLeft ? 'count-left' : 'count-late')}</span>{/if}
      </span>
    {/each}
    {#if expectsSum}<span class="hint name">{t('count-expected')}</span>{/if}
    {#each columns as column (column.position)}
      {const heading = $derived(column.round ? t('count-round', { round: column.round }) : t('count-total'))}
      {const sum = $derived(column.sum)}
      <span class="hint heading">{column.round ?? heading}</span>
      {#each rows as row (row.id)}
        {const isClosed = $derived(tally.isClosed(column, row))}
        <input
          class={['cell', { closed: isClosed, draft: tally.isDraft(column, row) }]}
          readonly={isClosed}
          tabindex={isClosed ? -1 : undefined}
          inputmode="numeric"
          autocomplete="off"
          data-column={String(column.round)}
          data-player={row.id}
          aria-label="{t('table', { table: form.table })}, {row.label}, {heading}"
          aria-invalid={tally.mistake(column, row) !== undefined}
          value={tally.shown(column, row)}
          placeholder={column.round || byPlaces ? '' : total(row)}
          {onfocus}
          onmousedown={(event) => onmousedown(column, row, event)}
          onblur={() => onblur(column, row)}
          oninput={(event) => type(column, row, event.currentTarget, event instanceof InputEvent ? event.data : null)}
          onkeydown={(event) => onkeydown(column, row, event)}
        />
      {/each}
      {#if expectsSum}
        <span class="hint sum">
          {#if !tally.isSaved(column) || tally.isDraft(column) || projected}
            {expected(sum)}
          {:else}
            <b class={{ off: column.doubt }}>{column.doubt ? `${sum.got}≠${expected(sum)}` : `${sum.got} ✓`}</b>
          {/if}
        </span>{/if}
    {/each}
    {#if !byTotals && !projected}
      <span class="hint">{t('count-total')}</span>
      {#each rows as row (row.id)}<b class="total">{total(row)}</b>{/each}
      <span class="hint">{expected(...columns.map(({ sum }) => sum))}</span>
    {/if}
  </div>
  {#if rows.some((row) => !row.isWholeGame)}<p class="hint">{t('count-absent-hint')}</p>{/if}
  {#if hasCounts && !columns.some((column) => tally.isSaved(column))}
    <p class="hint">{t(byTotals ? 'count-replaces-rounds' : 'count-replaces-totals')}</p>
  {/if}
  {#if mistake}
    <p class="error" role="alert">{mistake.code === 'not-a-number' ? t('count-not-a-number') : refused(mistake, t)}</p>
  {:else if question}
    <AbsenceQuestion {tally} {...question} onabsent={goOnWithout} onpresent={goOnWith} />
  {:else if columns.some((column) => tally.isDraft(column) && !tally.faults.has(column.position))}
    <p class="warning unsaved">{t('count-unsaved')}</p>
  {/if}
  {#each faults as { column, fault } (column.position)}
    <div class={['row', fault.code === 'sum-is-off' ? 'warning' : 'error']} role="alert">
      <p>{column.round ? `${t('count-round', { round: column.round })} · ` : ''}{refused(fault, t)}</p>
      {#if fault.code === 'sum-is-off'}
        <button data-column={String(column.round)} onclick={() => keep(column)} onkeydown={typeOn}>
          {t('count-keep')}
        </button>
      {/if}
      {#if fault.code === 'clash'}
        <button onclick={() => tally.discard()}>{t('clash-theirs')}</button>
        <button onclick={() => replace(column)}>{t('clash-mine')}</button>
      {:else}
        <button onclick={() => retype(column)}>{t('count-retype')}</button>
      {/if}
    </div>
  {/each}
</section>

<style>
  .table {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 4px 8px;
    /* The page keeps a wide margin round what has the focus, but a whole table needs none. */
    scroll-margin: -80px;
  }
  .table > .row:first-child {
    gap: 0 6px;
    min-height: 24px;
  }
  .quiet {
    min-height: 24px;
    padding: 0 2px;
    font-size: 0.87em;
  }
  .table:focus-within {
    border-color: var(--warn-edge);
    box-shadow: 0 0 0 3px var(--gold);
  }
  .done:not(:focus-within) {
    color: var(--muted);
    background: none;
  }
  .done:not(:focus-within) .cell:not(.draft) {
    font-weight: 400;
    background: none;
    border-color: var(--line);
  }
  .missing .badge {
    color: var(--warn);
    background: var(--warn-light);
  }
  .grid {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), auto) / minmax(4em, 1fr);
    grid-auto-columns: minmax(30px, auto);
    align-items: center;
    gap: 1px 3px;
    line-height: 1.15;
    text-align: center;
  }
  .grid .hint {
    font-size: 0.8em;
  }
  .name {
    line-height: 0.95;
    text-align: left;
  }
  .grid .cell {
    width: 31px;
    height: 23px;
    min-height: 0;
    margin: auto;
    padding: 0;
    font-weight: 700;
    text-align: center;
    border-radius: 6px;
  }
  .grid .cell:focus {
    position: relative;
    outline-offset: -1px;
  }
  .grid .closed {
    color: var(--muted);
    cursor: pointer;
    background: none;
    border-style: dashed;
  }
  .grid .draft {
    background: var(--warn-light);
  }
  .grid [aria-invalid='true'] {
    color: var(--red);
    border: 2px solid var(--red);
  }
  .grid .corner {
    text-align: right;
  }
  .table:focus-within .unsaved {
    display: none;
  }
  .sum b {
    color: var(--accent);
  }
  .sum .off {
    color: var(--warn);
  }
  button:focus {
    outline: 3px solid var(--blue);
  }
</style>

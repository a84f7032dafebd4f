<!-- @component One table's counts, made to be typed without the mouse. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { SeatView, Sum, TableView } from '../../protocol';
  import { desk, refused, t } from '../desk.svelte';
  import { focusAfter, focusBeside, focusFirstAwaited } from './focus';
  import { ABSENT, isOff, Tally, type Column } from './tally.svelte';

  interface Props {
    game: number;
    table: TableView;
    /** One column for the whole game: totals, or places. */
    byTotals: boolean;
    status?: string;
  }

  const { game, table, byTotals, status }: Props = $props();
  const tally = new Tally(() => ({ game, table }));
  const seats = $derived(tally.seats);
  const columns = $derived<Column[]>(byTotals ? [null] : table.round_sums.map((_, index) => index + 1));
  const projected = $derived(desk.screen.projected);
  const byPlaces = $derived(desk.view.has_places);
  const hasCounts = $derived(seats.some((seat) => seat.counted));
  const mistake = $derived(
    columns.flatMap((column) => seats.map((seat) => tally.complaint(column, seat))).find(Boolean),
  );
  // An undo can take away the sum that was in question.
  const faults = $derived(
    [...tally.faults].filter(
      ([column, { code }]) =>
        columns.includes(column) && (code !== 'sum-is-off' || (tally.isSaved(column) && isOff(tally.sum(column)))),
    ),
  );
  let section: HTMLElement;
  let lastTyped: HTMLInputElement | undefined;

  const isDigit = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean => /^\d$/.test(key) && !ctrlKey && !metaKey;

  function expected(...sums: Sum[]): string {
    const [least, most] = (['least', 'most'] as const).map((end) => sums.reduce((all, sum) => all + sum[end], 0));
    return least === most ? `${most}` : `${least}–${most}`;
  }

  async function save(column: Column): Promise<void> {
    const next = document.activeElement;
    await tally.save(column);
    await tick();
    // The question takes the keyboard only once the leader has left the column, and paused.
    const isInColumn = section?.contains(next) && next?.matches(`.cell[data-column="${column}"]`);
    if (!isInColumn && document.activeElement === next && lastTyped?.dataset.column === String(column)) {
      section?.querySelector<HTMLElement>(`button[data-column="${column}"]`)?.focus();
    }
  }

  function moveOn(column: Column, seat: SeatView, cell: HTMLInputElement): void {
    if (tally.complaint(column, seat)) return cell.select();
    if (!tally.text(column, seat)) return;
    focusAfter(cell);
    // A longer count is saved by leaving its cell, in whatever way.
    if (tally.isOneKey(column)) void save(column);
  }

  function type(column: Column, seat: SeatView, cell: HTMLInputElement, key?: string | null): void {
    lastTyped = cell;
    if (tally.isOneKey(column) && key) cell.value = key;
    tally.type(column, seat, cell.value);
    if (tally.isOneKey(column) || tally.complaint(column, seat)) moveOn(column, seat, cell);
  }

  /** WebKit does not scroll to a field whose text is selected as it gets the focus. */
  function onfocus({ currentTarget }: FocusEvent & { currentTarget: HTMLInputElement }): void {
    currentTarget.select();
    for (const part of [section, currentTarget]) part.scrollIntoView({ block: 'nearest' });
  }

  /** WebKit would put the caret where the pointer is, and a digit would join the old count. */
  function onmousedown(event: MouseEvent & { currentTarget: HTMLInputElement }): void {
    event.preventDefault();
    event.currentTarget.focus();
    event.currentTarget.select();
  }

  function onblur(column: Column, seat: SeatView): void {
    // It also fires while the grid is being taken down, when state may not change.
    void tick().then(() => {
      tally.leave(column, seat);
      if (!tally.isOneKey(column) && !tally.faults.has(column)) void save(column);
    });
  }

  function onkeydown(column: Column, seat: SeatView, event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const cell = event.currentTarget;
    const offsets: Record<string, number | undefined> = {
      ArrowDown: 1,
      ArrowUp: -1,
      ArrowRight: seats.length,
      ArrowLeft: -seats.length,
      Backspace: cell.value === '' ? -1 : undefined,
    };
    const offset = offsets[event.key];
    const takesBack = event.key === 'Escape' || (event.key === 'z' && (event.ctrlKey || event.metaKey));
    if (offset) {
      focusBeside(cell, offset);
    } else if (isDigit(event) && tally.isOneKey(column)) {
      // Its text would arrive a moment later, when the focus may have moved.
      type(column, seat, cell, event.key);
    } else if (event.key === 'Enter') {
      if (!cell.value && !seat.ranked) tally.type(column, seat, ABSENT);
      moveOn(column, seat, cell);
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
    tally.faults.delete(column);
  }

  /** A leader who reads on from the slip without looking up loses no keystroke to the question. */
  function typeOn(event: KeyboardEvent): void {
    if (!isDigit(event) || !lastTyped) return;
    focusAfter(lastTyped);
    const again = new KeyboardEvent('keydown', { key: event.key, bubbles: true, cancelable: true });
    const cell = document.activeElement?.closest('.cell');
    if (cell && !cell.dispatchEvent(again)) event.preventDefault();
  }

  function replace(column: Column): void {
    tally.faults.delete(column);
    tally.accept();
    void save(column);
  }

  function retype(column: Column): void {
    section.querySelector<HTMLElement>(`input[data-column="${column}"]`)?.focus();
  }

  async function clear(): Promise<void> {
    tally.discard();
    await desk.run({ do: 'clear-scores', game, table: table.number });
    await tick();
    focusFirstAwaited(section);
  }
</script>

<section bind:this={section} class={['panel table', { missing: status === 'missing' }]} id="table-{table.number}">
  <div class="row">
    <h3>{t('table', { table: table.number })}</h3>
    {#if status}<span class="badge">{t(`status-${status}`)}</span>{/if}
    {#if hasCounts}<button class="quiet push" onclick={clear}>{t('count-clear')}</button>{/if}
  </div>
  <div class="grid" style:--rows={seats.length + (byPlaces ? 1 : 2)}>
    <span></span>
    {#each seats as seat (seat.id)}
      <span class="name">
        <bdi>{seat.label}</bdi>
        {#if !seat.ranked}<span class="hint">{t(tally.hasLeft(seat) ? 'count-left' : 'count-late')}</span>{/if}
      </span>
    {/each}
    {#if !byPlaces}<span class="hint name">{t('count-expected')}</span>{/if}
    {#each columns as column (column)}
      {const heading = $derived(column ? t('count-round', { round: column }) : t('count-total'))}
      {const sum = $derived(tally.sum(column))}
      <span class="hint">{heading}</span>
      {#each seats as seat (seat.id)}
        <input
          class={['cell', { gone: tally.isGone(column, seat), draft: tally.isDraft(column, seat) }]}
          type={projected ? 'password' : 'text'}
          inputmode="numeric"
          autocomplete="off"
          data-column={String(column)}
          aria-label="{t('table', { table: table.number })}, {seat.label}, {heading}"
          aria-invalid={tally.complaint(column, seat) !== undefined}
          value={tally.text(column, seat)}
          placeholder={column || byPlaces || !seat.counted ? '' : projected ? '•' : String(seat.total)}
          {onfocus}
          {onmousedown}
          onblur={() => onblur(column, seat)}
          oninput={(event) => type(column, seat, event.currentTarget, event instanceof InputEvent ? event.data : null)}
          onkeydown={(event) => onkeydown(column, seat, event)}
        />
      {/each}
      {#if !byPlaces}
        <span class="hint sum">
          {#if !tally.isSaved(column) || tally.isDraft(column) || projected}
            {expected(sum)}
          {:else}
            <b class={{ off: isOff(sum) }}>{isOff(sum) ? `${sum.got}≠${expected(sum)}` : `${sum.got} ✓`}</b>
          {/if}
        </span>{/if}
    {/each}
    {#if !byTotals}
      <span class="hint">{t('count-total')}</span>
      {#each seats as seat (seat.id)}<b class="total">{seat.counted ? (projected ? '•' : seat.total) : ''}</b>{/each}
      <span class="hint">{expected(...table.round_sums)}</span>
    {/if}
  </div>
  {#if seats.some((seat) => !seat.ranked)}<p class="hint">{t('count-absent-hint')}</p>{/if}
  {#if hasCounts && !byPlaces && byTotals !== table.totals_only}
    <p class="hint">{t(byTotals ? 'count-replaces-rounds' : 'count-replaces-totals')}</p>
  {/if}
  {#if mistake}
    <p class="error" role="alert">{mistake}</p>
  {:else if columns.some((column) => tally.isDraft(column) && !tally.faults.has(column))}
    <p class="warning unsaved">{t('count-unsaved')}</p>
  {/if}
  {#each faults as [column, fault] (column)}
    <div class={['row', fault.code === 'sum-is-off' ? 'warning' : 'error']} role="alert">
      <p>{column ? `${t('count-round', { round: column })} · ` : ''}{refused(fault)}</p>
      {#if fault.code === 'sum-is-off'}
        <button data-column={String(column)} onclick={() => keep(column)} onkeydown={typeOn}>{t('count-keep')}</button>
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
    gap: 4px;
    padding: 6px 10px;
    /* The page keeps a wide margin round what has the focus, but a whole table needs none. */
    scroll-margin: -80px;
  }
  .table > .row:first-child {
    min-height: 26px;
  }
  .missing {
    border-color: #b7791f;
    box-shadow: inset 4px 0 #e0a020;
  }
  .missing .badge {
    color: var(--warn);
    background: var(--warn-light);
  }
  .grid {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), auto) / minmax(4em, 1fr);
    grid-auto-columns: minmax(40px, auto);
    align-items: center;
    gap: 2px 3px;
    text-align: center;
  }
  .name {
    text-align: left;
  }
  .grid .cell {
    width: 40px;
    min-height: 27px;
    margin: auto;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }
  .grid .draft {
    background: var(--warn-light);
  }
  .grid [aria-invalid='true'] {
    color: var(--red);
    border: 2px solid var(--red);
  }
  .table:focus-within .unsaved {
    display: none;
  }
  .sum b {
    color: var(--felt);
  }
  .sum .off {
    color: var(--warn);
  }
  button:focus {
    outline: 3px solid var(--blue);
  }
</style>

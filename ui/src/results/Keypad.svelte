<!-- @component One table's counts by touch. Every count that is possible has a key, so each takes one tap. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { closeOnBack } from '../back-button.svelte';
  import TableName from '../design/TableName.svelte';
  import type { ResultForm } from '../protocol';
  import { getSay } from '../wording/context';
  import { refused } from '../wording/phrases';
  import { isolated } from '../wording/say';
  import AbsenceQuestion from './AbsenceQuestion.svelte';
  import { getDrafts } from './drafts.svelte';
  import { ABSENT, Tally, type Column, type Enter, type Row } from './tally.svelte';

  interface Props {
    game: number;
    form: ResultForm;
    hasPlaces: boolean;
    /** Whether one column holds the whole game, as totals or as places. */
    byTotals: boolean;
    send: Enter;
    /** Takes the table's saved counts away. */
    onclear?: () => Promise<unknown>;
    ondone: () => void;
    /** What is shown above the keys. */
    children?: Snippet;
  }

  const { game, form, hasPlaces, send, onclear, ondone, children, ...props }: Props = $props();
  const t = getSay();
  const tally = new Tally(
    (entered) => send(entered),
    getDrafts(),
    () => ({ game, form, hasPlaces }),
  );
  /** The prop as it was when the keypad opened. Somebody else's totals must not change the columns under the finger. */
  let byTotals = $state(untrack(() => props.byTotals));
  const columns = $derived(tally.columns.filter(({ round }) => (round === null) === byTotals));
  const hasCounts = $derived(tally.columns.some((column) => tally.isSaved(column)));
  const faults = $derived(tally.faultsOf(columns).filter(({ fault }) => fault.code !== 'unanswered'));
  const question = $derived(tally.questionIn(columns));
  const isUnsent = $derived(
    tally.faultsOf(columns).some(({ column, fault }) => fault.code === 'unanswered' && tally.isDraft(column)),
  );

  /** Whether the table has the other kind of counts. Totals and rounds replace each other, so the keypad asks first. */
  const hasOtherKind = (): boolean =>
    tally.columns.some((column) => !columns.includes(column) && (tally.isSaved(column) || tally.isDraft(column)));
  let asksToReplace = $state(untrack(hasOtherKind));

  /** The cells, in the order that they are entered. */
  const cells = $derived(columns.flatMap((column) => tally.rows.map((row) => ({ column, row }))));
  type Cell = (typeof cells)[number];
  const isEmpty = ({ column, row }: Cell): boolean => !tally.text(column, row);
  const isOpen = ({ column, row }: Cell): boolean => !tally.isClosed(column, row);
  /** The chosen cell. It is known by its player and not its row, as somebody may come or go meanwhile. */
  let chosen = $state.raw(untrack(() => cells.find(isEmpty)));
  const position = $derived(
    cells.findIndex(({ column, row }) => column.position === chosen?.column.position && row.id === chosen.row.id),
  );
  const current = $derived(cells[position] ?? cells.find(isEmpty) ?? cells.find(isOpen));
  let hasReachedEnd = false;
  /** One page of keys is enough for five rounds. Only a game by the clock needs more. */
  const KEYS_ON_A_PAGE = 36;
  let keyPage = $state(0);

  closeOnBack(() => ondone());
  // A column that was refused or not answered earlier says so again.
  void untrack(() => tally.saveComplete());

  const heading = ({ round }: Column): string => (round ? t('count-round', { round }) : t('count-total'));

  function keysFor({ least, most }: Column, row: Row): string[] {
    const first = least + keyPage * KEYS_ON_A_PAGE;
    const length = Math.min(most - first + 1, KEYS_ON_A_PAGE);
    const counts = Array.from({ length }, (_, index) => String(first + index));
    return row.isWholeGame ? counts : [...counts, ABSENT];
  }

  function savedCounts({ position }: Column): string {
    const count = (row: Row): string => String(form.columns[position]?.[row.position] ?? ABSENT);
    return tally.rows.map((row) => `${isolated(row.label)} ${count(row)}`).join(', ');
  }

  function goTo(column: Column, row?: Row): void {
    chosen = cells.find(
      (cell) => cell.column.position === column.position && (row ? cell.row.id === row.id : isOpen(cell)),
    );
    hasReachedEnd = false;
  }

  function useOtherKind(): void {
    byTotals = !byTotals;
    asksToReplace = false;
    chosen = cells.find(isEmpty);
  }

  async function enter(cell: Cell, key: string): Promise<void> {
    const { column, row } = cell;
    keyPage = 0;
    const later = cells.slice(cells.indexOf(cell) + 1);
    const fillsGap = isEmpty(cell);
    tally.type(column, row, key);
    // Somebody who has come since may stand further up.
    const skipped = cells.find((other) => other.column === column && isEmpty(other) && !later.includes(other));
    const next = later.find((other) => isOpen(other) && (!fillsGap || isEmpty(other)));
    const following = next?.column === column ? next : (skipped ?? next);
    hasReachedEnd = !following;
    chosen = following ?? cell;
    await save(column);
  }

  async function save(column: Column): Promise<void> {
    await tally.save(column);
    leaveIfDone();
  }

  function leaveIfDone(): void {
    if (hasReachedEnd && !faults.length && !columns.some((column) => tally.isDraft(column))) ondone();
  }

  function keep(column: Column): void {
    tally.faults.delete(column.position);
    leaveIfDone();
  }

  function replace(column: Column): void {
    tally.acceptSaved(column);
    hasReachedEnd ||= !cells.some(isEmpty);
    void save(column);
  }

  async function clear(): Promise<void> {
    tally.discard();
    await onclear?.();
    asksToReplace = false;
    chosen = undefined;
    hasReachedEnd = false;
  }
</script>

<main class="keypad">
  <div class="row">
    <button name="tables" onclick={ondone}>‹ {t('seating')}</button>
    <h2><TableName table={form.table} /></h2>
    {#if hasCounts && onclear}<button class="quiet push" onclick={clear}>{t('count-clear')}</button>{/if}
  </div>
  <div class="counts">
    <div class="grid" style:--rows={tally.rows.length + 1}>
      <span class="hint corner">{byTotals ? '' : t('count-rounds')}</span>
      {#each tally.rows as row (row.id)}<bdi class={{ now: row.id === current?.row.id }}>{row.label}</bdi>{/each}
      {#each columns as column (column.position)}
        <span class="hint">{column.round ?? heading(column)}</span>
        {#each tally.rows as row (row.id)}
          {const isCurrent = $derived(column.position === current?.column.position && row.id === current.row.id)}
          <button
            class={['count', { draft: tally.isDraft(column, row) }]}
            aria-label="{row.label}, {heading(column)}: {tally.shown(column, row)}"
            aria-current={isCurrent}
            onclick={() => goTo(column, row)}
            {@attach (button) => {
              if (isCurrent) button.scrollIntoView({ block: 'nearest' });
            }}
          >
            {tally.shown(column, row)}
          </button>
        {/each}
      {/each}
    </div>
  </div>
  {#each faults.slice(0, 1) as { column, fault } (column.position)}
    <div class={['row', fault.code === 'sum-is-off' ? 'warning' : 'error']} role="alert">
      <p>{column.round ? `${heading(column)} · ` : ''}{refused(fault, t)}</p>
      {#if fault.code === 'clash'}
        {#each tally.columns.filter((other) => column.replaces.includes(other.position) && tally.isSaved(other)) as other (other.position)}
          <p class="theirs"><b>{heading(other)}:</b> {savedCounts(other)}</p>
        {/each}
        <button onclick={() => tally.discard()}>{t('clash-theirs')}</button>
        <button onclick={() => replace(column)}>{t('clash-mine')}</button>
      {:else}
        {#if fault.code === 'sum-is-off'}<button onclick={() => keep(column)}>{t('count-keep')}</button>{/if}
        <button onclick={() => goTo(column)}>{t('count-retype')}</button>
      {/if}
    </div>
  {/each}
  {#if isUnsent}<p class="warning" role="status">{t('remote-unsent')}</p>{/if}
  {@render children?.()}
  {#if asksToReplace}
    <div class="warning row" role="alert">
      <p>{t(byTotals ? 'count-replaces-rounds' : 'count-replaces-totals')}</p>
      <button class="primary" onclick={useOtherKind}>{t('count-use-other')}</button>
      <button onclick={() => (asksToReplace = false)}>{t('count-replace')}</button>
    </div>
  {:else if question}
    <AbsenceQuestion {tally} {...question} onabsent={save} onpresent={goTo} />
  {:else if current}
    {const { column, row } = $derived(current)}
    {const keys = $derived(keysFor(column, row))}
    <p class="asked" role="status"><bdi>{row.label}</bdi> · {heading(column)}</p>
    <div class={['keys', { many: column.most > 9 }]}>
      {#each keys as key (key)}<button value={key} data-repeats onclick={() => enter(current, key)}>
          {key}
        </button>{/each}
    </div>
    {#if column.most >= KEYS_ON_A_PAGE}
      {const isLast = $derived((keyPage + 1) * KEYS_ON_A_PAGE > column.most)}
      <div class="row spread">
        <button data-repeats disabled={keyPage === 0} onclick={() => keyPage--}>‹ {t('count-lower')}</button>
        <button data-repeats disabled={isLast} onclick={() => keyPage++}>{t('count-higher')} ›</button>
      </div>
    {/if}
  {/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 5px;
    width: 100%;
    max-width: 560px;
    min-height: 0;
    margin: 0 auto;
    padding: 6px 8px 8px;
    overflow: auto;
  }
  .counts {
    flex: 1;
    min-height: 70px;
    overflow: auto;
  }
  .grid {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), auto) / minmax(0, 1fr);
    grid-auto-columns: 46px;
    align-items: center;
    gap: 2px;
  }
  .grid .hint {
    text-align: center;
  }
  .grid .corner {
    text-align: right;
  }
  .now,
  .count,
  .asked {
    font-weight: 700;
  }
  .count {
    padding: 0;
    font-size: 1.2em;
  }
  .theirs {
    width: 100%;
  }
  .draft {
    background: var(--warn-light);
  }
  [aria-current='true'] {
    border: 3px solid var(--blue);
  }
  .asked {
    font-size: 1.2em;
    text-align: center;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 5px;
  }
  .keys button {
    height: 56px;
    padding: 0;
    font-size: 1.7em;
    font-weight: 700;
  }
  .many {
    grid-template-columns: repeat(6, 1fr);
  }
  .many button {
    height: 44px;
    font-size: 1.3em;
  }
</style>

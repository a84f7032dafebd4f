<!-- @component One table's counts. A column is saved as soon as it is complete. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { Fault, SeatView, Sum, TableView } from '../../protocol';
  import { desk, refused, t } from '../desk.svelte';
  import { drafts, entry } from './drafts.svelte';
  import { focusAfter, focusBeside } from './focus';

  /** A round's number, or null for the game's totals. */
  type Column = number | null;

  const { game, table, status }: { game: number; table: TableView; status?: string } = $props();
  /** Typed for somebody who came or went, and missed the round. */
  const ABSENT = '-';

  const seats = $derived([...table.players, ...table.left]);
  const byTotals = $derived(entry.by ? entry.by === 'totals' : table.totals_only);
  const columns = $derived<Column[]>(byTotals ? [null] : table.round_sums.map((_, index) => index + 1));
  const projected = $derived(desk.screen.projected);
  const faults = new SvelteMap<Column, Fault>();
  let mistake = $state<string>();
  let section: HTMLElement;
  let lastTyped: HTMLInputElement | undefined;

  const keyOf = (column: Column, seat: SeatView): string => `${game} ${table.number} ${column} ${seat.id}`;
  const sumOf = (column: Column): Sum => (column && table.round_sums[column - 1]) || table.total_sum;
  const expected = ({ least, most }: Sum): string => (least === most ? `${most}` : `${least}–${most}`);

  function saved(column: Column, seat: SeatView): number | null {
    if (column) return seat.rounds[column - 1] ?? null;
    return table.totals_only && seat.counted ? seat.total : null;
  }

  const isSaved = (column: Column): boolean => seats.some((seat) => saved(column, seat) !== null);
  const hasDraft = (column: Column): boolean => seats.some((seat) => drafts.has(keyOf(column, seat)));

  function text(column: Column, seat: SeatView): string {
    return drafts.get(keyOf(column, seat)) ?? String(saved(column, seat) ?? (isSaved(column) ? ABSENT : ''));
  }

  function complaint(column: Column, seat: SeatView, typed: string): string | undefined {
    if (typed === '' || (typed === ABSENT && !seat.ranked)) return undefined;
    if (!/^\d{1,3}$/.test(typed)) return t('count-not-a-number');
    // Where somebody came or went, the most depends on who played, and the save judges it.
    const { most } = sumOf(column);
    if (Number(typed) <= most || seats.some((seat) => !seat.ranked)) return undefined;
    return refused({ code: 'count-impossible', name: seat.label, count: Number(typed), most });
  }

  async function save(column: Column, keep: boolean): Promise<void> {
    const sent = seats.map((seat) => ({ seat, key: keyOf(column, seat), typed: text(column, seat) }));
    const lacking = sent.some(
      ({ seat, typed }) => complaint(column, seat, typed) || (typed === '' && !table.left.includes(seat)),
    );
    if (lacking || !hasDraft(column)) return;
    const counts = sent.map(({ seat, typed }) => ({ id: seat.id, tricks: /\d/.test(typed) ? Number(typed) : null }));
    const { fault } = await desk.attempt({
      ask: 'run',
      command: { do: 'score', game, table: table.number, round: column, counts, keep },
    });
    if (sent.some(({ seat, typed }) => drafts.has(keyOf(column, seat)) && text(column, seat) !== typed)) return;
    if (!fault) {
      sent.forEach(({ key }) => drafts.delete(key));
      faults.delete(column);
      return;
    }
    faults.set(column, fault);
    await tick();
    const typingOn = document.activeElement?.matches('.cell') && lastTyped?.dataset.column !== String(column);
    if (!typingOn) section.querySelector<HTMLElement>(`button[data-column="${column}"]`)?.focus();
  }

  /** Whether the cell holds a count. If it holds anything else, that is refused in place. */
  function accept(column: Column, seat: SeatView, cell: HTMLInputElement): boolean {
    const problem = complaint(column, seat, cell.value.trim());
    mistake = problem;
    if (problem) cell.select();
    return !problem && cell.value.trim() !== '';
  }

  function finish(column: Column, cell: HTMLInputElement): void {
    focusAfter(cell);
    // A longer count is saved by leaving its cell, in whatever way.
    if (isOneKey(column)) void save(column, false);
  }

  const isOneKey = (column: Column): boolean => column !== null && sumOf(column).most <= 9;

  function oninput(column: Column, seat: SeatView, cell: HTMLInputElement, typed: string | null): void {
    if (isOneKey(column) && typed) cell.value = typed;
    drafts.set(keyOf(column, seat), cell.value.trim());
    faults.delete(column);
    lastTyped = cell;
    if (accept(column, seat, cell) && isOneKey(column)) finish(column, cell);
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
    if (offset) focusBeside(cell, offset);
    else if (event.key === 'Escape') discard(column);
    else if (event.key !== 'Enter') return;
    else if (accept(column, seat, cell)) finish(column, cell);
    event.preventDefault();
  }

  function discard(column: Column): void {
    seats.forEach((seat) => drafts.delete(keyOf(column, seat)));
    faults.delete(column);
    mistake = undefined;
  }

  function retype(column: Column): void {
    section.querySelector<HTMLElement>(`input[data-column="${column}"]`)?.focus();
  }

  function keep(column: Column): void {
    if (lastTyped) focusAfter(lastTyped);
    void save(column, true);
  }

  /** A leader who reads on from the slip without looking up loses no keystroke to the question. */
  function typeOn({ key }: KeyboardEvent): void {
    if (/^\d$/.test(key) && lastTyped) focusAfter(lastTyped);
  }

  function clear(): void {
    columns.forEach(discard);
    void desk.run({ do: 'clear-scores', game, table: table.number });
  }

  // A question that was open when the leader left the page is asked again.
  $effect(() => void tick().then(() => columns.forEach((column) => save(column, false))));
</script>

<section bind:this={section} class={['panel table', { missing: status === 'missing' }]} id="table-{table.number}">
  <div class="row">
    <h3>{t('table', { table: table.number })}</h3>
    {#if status}<span class="badge">{t(`status-${status}`)}</span>{/if}
    {#if seats.some((seat) => seat.counted)}
      <button class="quiet push" onclick={clear}>{t('count-clear')}</button>
    {/if}
  </div>
  <div class="grid" style:--rows={seats.length + 2}>
    <span></span>
    {#each seats as seat (seat.id)}
      <span class="name">
        <bdi>{seat.label}</bdi>
        {#if !seat.ranked}<span class="hint">{t(table.left.includes(seat) ? 'count-left' : 'count-late')}</span>{/if}
      </span>
    {/each}
    <span class="hint name">{t('count-expected')}</span>
    {#each columns as column (column)}
      {const heading = $derived(column ? t('count-round', { round: column }) : t('count-total'))}
      {const sum = $derived(sumOf(column))}
      {const isOff = $derived(sum.got < sum.least || sum.got > sum.most)}
      <span class="hint">{heading}</span>
      {#each seats as seat (seat.id)}
        <input
          class={['cell', { optional: table.left.includes(seat), draft: drafts.has(keyOf(column, seat)) }]}
          type={projected ? 'password' : 'text'}
          inputmode="numeric"
          autocomplete="off"
          data-column={String(column)}
          aria-label="{t('table', { table: table.number })}, {seat.label}, {heading}"
          aria-invalid={complaint(column, seat, text(column, seat)) !== undefined && drafts.has(keyOf(column, seat))}
          value={text(column, seat)}
          placeholder={column || !seat.counted ? '' : projected ? '•' : String(seat.total)}
          onfocus={({ currentTarget }) => currentTarget.select()}
          onblur={() => isOneKey(column) || faults.has(column) || save(column, false)}
          oninput={(event) => oninput(column, seat, event.currentTarget, (event as Event as InputEvent).data)}
          onkeydown={(event) => onkeydown(column, seat, event)}
        />
      {/each}
      <span class="hint sum">
        {#if !isSaved(column) || hasDraft(column) || projected}
          {expected(sum)}
        {:else}
          <b class={{ off: isOff }}>{isOff ? `${sum.got}≠${expected(sum)}` : `${sum.got} ✓`}</b>
        {/if}
      </span>
    {/each}
    {#if !byTotals}
      <span class="hint">{t('count-total')}</span>
      {#each seats as seat (seat.id)}<b class="total">{seat.counted ? (projected ? '•' : seat.total) : ''}</b>{/each}
      <span class="hint">{expected(table.total_sum)}</span>
    {/if}
  </div>
  {#if table.players.some((seat) => !seat.ranked)}<p class="hint">{t('count-absent-hint')}</p>{/if}
  {#if mistake}<p class="error" role="alert">{mistake}</p>{/if}
  {#each faults as [column, fault] (column)}
    <div class={['row', fault.code === 'sum-is-off' ? 'warning' : 'error']} role="alert">
      <p>{column ? `${t('count-round', { round: column })}: ` : ''}{refused(fault)}</p>
      {#if fault.code === 'sum-is-off'}
        <button data-column={String(column)} onclick={() => keep(column)} onkeydown={typeOn}>{t('count-keep')}</button>
      {/if}
      <button onclick={() => retype(column)}>{t('count-retype')}</button>
    </div>
  {/each}
</section>

<style>
  .table {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 6px 10px;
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
    font-weight: 600;
    text-align: center;
  }
  .grid .draft {
    background: var(--warn-light);
  }
  .grid [aria-invalid='true'] {
    color: var(--red);
    border: 2px solid var(--red);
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

/** What is typed at one table, and when it is sent. What may be entered comes with the form, and the app judges it. */

import { SvelteMap } from 'svelte/reactivity';
import type { Cell, ColumnLimits, Entered, Fault, PassedBy, ResultForm, ResultForms } from '../protocol';
import type { Drafts } from './drafts.svelte';

/** One of the form's columns, with its position there. The last has no round, and holds totals or places. */
export type Column = ColumnLimits & { position: number };

export interface Row {
  position: number;
  id: number;
  label: string;
  isWholeGame: boolean;
  hasLeft: boolean;
}

export type Status = 'missing' | 'done' | 'partial' | 'pick' | PassedBy;

type Mistake = { code: 'not-a-number' } | Fault;

/** What is typed for somebody who came or went, and missed the round. */
export const ABSENT = '-';
/** What a screen that the room can see is given in place of a saved count. */
export const HIDDEN = '•' satisfies Cell;

/** Hands a column to the app, and gives any refusal once the screen shows the outcome. */
export type Enter = (entered: Entered) => Promise<Fault | null>;

interface Shown {
  game: number;
  form: ResultForm;
  hasPlaces: boolean;
}

export class Tally {
  /** Refusals and sums that are off, by column. A column whose sum is off is saved, so typing on loses nothing. */
  readonly faults = new SvelteMap<number, Fault>();
  readonly rows: Row[];
  readonly columns: Column[];
  /** The counts sent from here, by cell. A screen that the room sees is not given them back, and shows these. */
  readonly #sent = new SvelteMap<string, string>();
  readonly #enter: Enter;
  readonly #drafts: Drafts;
  readonly #shown: Shown;

  constructor(enter: Enter, drafts: Drafts, shown: () => Shown) {
    this.#enter = enter;
    this.#drafts = drafts;
    this.#shown = $derived(shown());
    this.columns = $derived(shown().form.limits.map((limits, position) => ({ ...limits, position })));
    this.rows = $derived(
      shown().form.seats.map(({ id, label, whole_game: isWholeGame }, position) => {
        return { position, id, label, isWholeGame, hasLeft: shown().form.left.includes(id) };
      }),
    );
  }

  get #tableKey(): string {
    return `${this.#shown.game} ${this.#shown.form.table}`;
  }

  get #draftKeys(): string[] {
    return this.#drafts.keysAt(this.#shown.game, this.#shown.form.table);
  }

  #cellKey(column: Column, row: Row): string {
    return `${this.#tableKey} ${column.round} ${row.id}`;
  }

  #typed(column: Column, row: Row): string | undefined {
    return this.#drafts.text(this.#cellKey(column, row));
  }

  get #seen(): ResultForm['columns'] | undefined {
    return this.#drafts.seenAt(this.#shown.game, this.#shown.form.table);
  }

  #saved(column: Column, row: Row): Cell | null {
    return this.#shown.form.columns[column.position]?.[row.position] ?? null;
  }

  isOneKey(column: Column): boolean {
    return column.most <= 9 && (column.round !== null || this.#shown.hasPlaces);
  }

  isSaved(column: Column): boolean {
    return this.rows.some((row) => this.#saved(column, row) !== null);
  }

  isDraft(column: Column, row?: Row): boolean {
    return (row ? [row] : this.rows).some((row) => this.#typed(column, row) !== undefined);
  }

  /** Whether the player is taken to have missed this column. Their cell takes no input until it is opened. */
  isClosed(column: Column, row: Row): boolean {
    return column.absent.includes(row.id) && !this.isDraft(column, row);
  }

  /** Opens the cell of somebody who did play after all. If nothing is typed, the cell closes again. */
  open(column: Column, row: Row): void {
    if (this.isClosed(column, row)) this.type(column, row, '');
  }

  #isComplete(column: Column): boolean {
    return this.isDraft(column) && this.rows.every((row) => this.text(column, row) && !this.mistake(column, row));
  }

  /**
   * Somebody whom the typing has passed over in a complete column, and who may be on the slip. The counts below would
   * then have gone to the wrong players, so the column is not saved until the leader has said.
   */
  rowInQuestion(column: Column): Row | undefined {
    if (!this.#isComplete(column)) return undefined;
    const sum = this.rows.reduce((sum, row) => sum + (Number(this.text(column, row)) || 0), 0);
    if (sum >= (column.sum_without_them ?? Infinity)) return undefined;
    return this.rows.find((row) => column.maybe_played.includes(row.id) && this.isClosed(column, row));
  }

  /** The first of these columns that has a row in question, with that row. */
  questionIn(columns: Column[]): { column: Column; row: Row } | undefined {
    for (const column of columns) {
      const row = this.rowInQuestion(column);
      if (row) return { column, row };
    }
    return undefined;
  }

  /** Makes room for a player who is on the slip after all. These columns are typed again from that row down. */
  makeRoom(columns: Column[], row: Row): void {
    for (const column of columns) {
      this.#drafts.drop(this.rows.slice(row.position).map((below) => this.#cellKey(column, below)));
      this.open(column, row);
    }
  }

  text(column: Column, row: Row): string {
    return this.#typed(column, row) ?? String(this.#saved(column, row) ?? (this.isClosed(column, row) ? ABSENT : ''));
  }

  /** What a cell shows. A count that comes back hidden can be read on, until `forgetSent` is called. */
  shown(column: Column, row: Row): string {
    const text = this.text(column, row);
    return text === HIDDEN ? (this.#sent.get(this.#cellKey(column, row)) ?? text) : text;
  }

  forgetSent(): void {
    if (this.#sent.size) this.#sent.clear();
  }

  mistake(column: Column, row: Row): Mistake | undefined {
    const typed = this.#typed(column, row);
    if (!typed || (typed === ABSENT && !row.isWholeGame)) return undefined;
    if (!/^\d{1,3}$/.test(typed)) return { code: 'not-a-number' };
    const number = Number(typed);
    if (number >= column.least && number <= column.most) return undefined;
    const fields = { name: row.label, most: column.most };
    return this.#shown.hasPlaces
      ? { code: 'place-impossible', place: number, ...fields }
      : { code: 'count-impossible', count: number, ...fields };
  }

  faultsOf(columns: Column[]): { column: Column; fault: Fault }[] {
    return columns.flatMap((column) => {
      const fault = this.faults.get(column.position);
      // An undo can take away the sum that was in question.
      return fault && (fault.code !== 'sum-is-off' || column.doubt) ? [{ column, fault }] : [];
    });
  }

  type(column: Column, row: Row, text: string): void {
    if (!this.#draftKeys.length) this.acceptSaved(column);
    this.#drafts.type(this.#cellKey(column, row), text.trim());
    this.faults.delete(column.position);
  }

  /** Notes that the leader knows what is saved now, and may type over it. */
  acceptSaved(column: Column): void {
    this.faults.delete(column.position);
    this.#drafts.noteSeen(this.#shown.game, this.#shown.form.table, this.#shown.form.columns);
  }

  #noteSeen(column: Column, counts: (Cell | null)[]): void {
    const seen = [...(this.#seen ?? this.#shown.form.columns)];
    seen[column.position] = counts;
    this.#drafts.noteSeen(this.#shown.game, this.#shown.form.table, seen);
  }

  /** Leaves a cell. If it was emptied, it shows its saved count again, since that is what counts. */
  leave(column: Column, row: Row): void {
    if (this.#typed(column, row) === '') this.#drafts.drop([this.#cellKey(column, row)]);
  }

  /** Drops the table's drafts, and says whether there were any. */
  discard(): boolean {
    const keys = this.#draftKeys;
    this.#drafts.drop(keys);
    for (const [position, { code }] of this.faults) if (code !== 'sum-is-off') this.faults.delete(position);
    return keys.length > 0;
  }

  /** Sends a column to the app, but only once it is complete. */
  async save(column: Column): Promise<void> {
    if (!this.#isComplete(column) || this.rowInQuestion(column)) return;
    const sent = this.rows.map((row) => ({ row, typed: this.text(column, row) }));
    const cells = sent.map(({ row, typed }) => ({ id: row.id, cell: cellOf(typed) }));
    const counts = cells.flatMap(({ id, cell }) => (cell === HIDDEN ? [] : [{ id, tricks: cell }]));
    const seen = this.#seen ?? [];
    const { game, form } = this.#shown;
    const entered = { game, table: form.table, round: column.round, counts, seen, keep: true };
    // The counts are noted as seen before the answer, so that the leader's next save does not clash with their own.
    this.#noteSeen(
      column,
      cells.map(({ cell }) => cell),
    );
    const fault = await this.#enter(entered);
    if (fault) this.#noteSeen(column, seen[column.position] ?? []);

    const isRetyped = sent.some(({ row, typed }) => this.isDraft(column, row) && this.text(column, row) !== typed);
    if (isRetyped) return;
    if (!fault) {
      for (const { row, typed } of sent) if (typed !== HIDDEN) this.#sent.set(this.#cellKey(column, row), typed);
      this.#dropDraftsReplacedBy(column);
    }
    const remark = fault ?? this.columns[column.position]?.doubt;
    if (remark) this.faults.set(column.position, remark);
  }

  /** Sends the complete columns that have not reached the app, as after a lost connection. */
  async saveComplete(): Promise<void> {
    for (const column of this.columns) await this.save(column);
  }

  /** Drops the drafts that a saved column replaces, including those of somebody who has since changed table. */
  #dropDraftsReplacedBy(column: Column): void {
    const replaced = this.columns.filter(({ position }) => column.replaces.includes(position));
    const isReplaced = (key: string): boolean =>
      replaced.some(({ round }) => key.startsWith(`${this.#tableKey} ${round} `));
    this.#drafts.drop(this.#draftKeys.filter(isReplaced));
  }
}

function cellOf(text: string): Cell | null {
  if (text === ABSENT) return null;
  return text === HIDDEN ? HIDDEN : Number(text);
}

export function sendUnsent(enter: Enter, drafts: Drafts, { game, forms, has_places }: ResultForms): void {
  for (const form of forms.filter(({ table }) => drafts.keysAt(game, table).length)) {
    void new Tally(enter, drafts, () => ({ game, form, hasPlaces: has_places })).saveComplete();
  }
}

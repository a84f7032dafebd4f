/** Counts that are typed but not saved, because their column is not complete. */

import { createContext } from 'svelte';
import type { Kept, KeptFields, KeptRecord } from '../kept-fields.svelte';
import type { ResultForm, ResultForms } from '../protocol';

interface Leftover {
  game: number;
  table: number;
  counts: { player: number; text: string }[];
}

export class Drafts {
  /** The typed cells, keyed by game, table, round and player, with spaces between. */
  readonly #cells: KeptRecord<string>;
  /** For each table with drafts, by game and table: what was saved when the typing began. */
  readonly #seen: KeptRecord<ResultForm['columns']>;
  /** Whether counts are typed by round or as totals. Until the leader chooses, it is null and `entryFor` guesses. */
  readonly entryBy: Kept<'rounds' | 'totals' | null>;

  constructor(fields: KeptFields) {
    this.#cells = fields.record('cells');
    this.#seen = fields.record('seen');
    this.entryBy = fields.field<'rounds' | 'totals' | null>('entry-by', null);
  }

  text(key: string): string | undefined {
    return this.#cells.current[key];
  }

  type(key: string, text: string): void {
    this.#cells.update({ [key]: text });
  }

  /** Drops these cells. With the last of all drafts, the notes of what had been seen go too. */
  drop(keys: string[]): void {
    const dropping = (keys: string[]): Record<string, null> => Object.fromEntries(keys.map((key) => [key, null]));
    this.#cells.update(dropping(keys));
    if (!Object.keys(this.#cells.current).length) this.#seen.update(dropping(Object.keys(this.#seen.current)));
  }

  seenAt(game: number, table: number): ResultForm['columns'] | undefined {
    return this.#seen.current[`${game} ${table}`];
  }

  noteSeen(game: number, table: number, columns: ResultForm['columns']): void {
    this.#seen.update({ [`${game} ${table}`]: columns });
  }

  entryFor({ has_places, by_the_clock, forms }: ResultForms): 'rounds' | 'totals' | 'places' {
    if (by_the_clock) return 'totals';
    const hasTotals = forms.some(({ columns }) => columns.at(-1)?.some((count) => count !== null));
    const typesTotals = Object.keys(this.#cells.current).some((key) => key.split(' ')[2] === 'null');
    return has_places ? 'places' : (this.entryBy.current ?? (hasTotals || typesTotals ? 'totals' : 'rounds'));
  }

  keysAt(game: number, table: number): string[] {
    return Object.keys(this.#cells.current).filter((key) => key.startsWith(`${game} ${table} `));
  }

  /** The drafts of games before this one, which can no longer be sent as they are. */
  before(current: number): Leftover[] {
    const tables: Record<string, Leftover> = {};
    for (const [key, text] of Object.entries(this.#cells.current)) {
      const [game = 0, table = 0, , player = 0] = key.split(' ').map(Number);
      if (game < current) (tables[`${game} ${table}`] ??= { game, table, counts: [] }).counts.push({ player, text });
    }
    return Object.values(tables);
  }

  discard(game: number, table: number): void {
    this.drop(this.keysAt(game, table));
  }
}

export const [getDrafts, setDrafts] = createContext<Drafts>();

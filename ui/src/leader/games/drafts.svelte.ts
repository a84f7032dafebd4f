/** Counts that are typed but not saved, because their column is not complete. */

import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';

/** Keyed by game, table, column and player, with spaces between. */
export const drafts = new SvelteMap<string, string>();

/** For each table with drafts, by game and table: what was saved when the typing began, column by column. */
export const seen = new SvelteMap<string, string[]>();

/** Null until the leader chooses, when it goes by what has been entered. */
export const entry = $state<{ by: 'rounds' | 'totals' | null }>({ by: null });

export function draftsAt(game: number, table: number): string[] {
  return [...drafts.keys()].filter((key) => key.startsWith(`${game} ${table} `));
}

let owner = '';

export function forgetDrafts(event: string): void {
  if (event === owner) return;
  owner = event;
  untrack(() => drafts.clear());
  entry.by = null;
}

/** Counts that are typed but not saved, because their column is not complete or is in question. */

import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';

export const drafts = new SvelteMap<string, string>();

/** Null until the leader chooses, when each table shows whichever it was entered as. */
export const entry = $state<{ by: 'rounds' | 'totals' | null }>({ by: null });

let owner = '';

export function forgetDrafts(event: string): void {
  if (event === owner) return;
  owner = event;
  untrack(() => drafts.clear());
  entry.by = null;
}

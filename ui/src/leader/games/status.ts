import type { Status } from '../../results/tally.svelte';
import type { LatestScreen } from '../latest-screen.svelte';

/** How far a table's result is. An earlier game's tables have no status, as nothing waits for them. */
export function statusOf(table: number, { view, guidance }: LatestScreen): Status | undefined {
  const { results, progress, missing } = guidance.games;
  const row = progress.find((other) => other.table === table);
  if (!row || results.game !== view.game) return undefined;
  if (missing.includes(table)) return 'missing';
  return row.passed_by ?? (row.way === 'partial' || row.way === 'pick' ? row.way : 'done');
}

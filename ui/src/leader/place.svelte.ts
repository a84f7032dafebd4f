/** Which page of an event the leader is on. */

import type { Stage } from '../protocol';
import { desk } from './desk.svelte';

export const PAGES = ['players', 'print', 'welcome', 'practise', 'collect', 'play', 'talk'] as const;
/** The phones' page stands apart from the steps. */
export type Page = (typeof PAGES)[number] | 'phones';

export const place = $state<{ page: Page; droppedRoster: string | null }>({ page: 'players', droppedRoster: null });

export function pageOf(stage: Stage): Page {
  return stage === 'set-up' ? 'players' : stage;
}

/** The last four pages are stages of the meeting, and going to one takes the room there too. */
export async function go(page: Page): Promise<void> {
  desk.refusal = null;
  const isStage = page === 'practise' || page === 'collect' || page === 'play';
  if (isStage && desk.view.stage !== page && desk.view.stage !== 'talk') {
    await desk.run({ do: 'go-to', stage: page, anyway: false });
  } else {
    place.page = page;
  }
}

/** A tab never takes the room forward: only the button at the foot of the page does. */
export function isReachable(page: (typeof PAGES)[number]): boolean {
  const { stage, game, tables } = desk.view;
  const begun = stage === 'talk' || game > 1 || tables.some((table) => table.players.some((seat) => seat.counted));
  if (PAGES.indexOf(page) > PAGES.indexOf(stage === 'set-up' ? 'welcome' : stage)) return false;
  return !(begun && (page === 'practise' || page === 'collect'));
}

/** What a device does for somebody's first game of a card game: it teaches the rules, and gives tips. */

import { recall, remember } from '../memory';
import type { CardGame } from '../protocol';

/** How far somebody has come on this device: they have read or skipped the rules, or seen a game to its end. */
type Milestone = 'taught' | 'played';

export function hasBeen(milestone: Milestone, cardGame: CardGame): boolean {
  return recall<boolean>(`${milestone}-${cardGame}`) ?? false;
}

export function noteAs(milestone: Milestone, cardGame: CardGame): void {
  remember(`${milestone}-${cardGame}`, true);
}

/** The tips of one game. Each seat gets each tip for one turn. */
export class Tips {
  readonly #turns = new Map<string, number>();

  /** Whether a seat is to see this tip in this turn, which any number may stand for. */
  isDue(tip: string, seat: number, turn: number): boolean {
    const key = `${seat} ${tip}`;
    if (!this.#turns.has(key)) this.#turns.set(key, turn);
    return this.#turns.get(key) === turn;
  }
}

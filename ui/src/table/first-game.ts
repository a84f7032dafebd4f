/** What a device does for somebody's first game of a card game: it teaches the rules, and gives tips. */

import { recall, remember } from '../memory';
import type { CardGame } from '../protocol';

const PLAYED = 'played';

/** Whether this device has yet to see a game of this kind to its end. */
export function isFirstGame(cardGame: CardGame): boolean {
  return !recall<CardGame[]>(PLAYED)?.includes(cardGame);
}

export function notePlayed(cardGame: CardGame): void {
  if (isFirstGame(cardGame)) remember(PLAYED, [...(recall<CardGame[]>(PLAYED) ?? []), cardGame]);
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

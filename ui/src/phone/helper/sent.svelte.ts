/** What a helper's phone has sent, so that it can tell when somebody has put other counts in its place. */

import { recall, remember } from '../../memory';
import type { Entered, ResultForm } from '../../protocol';

export class Sent {
  readonly #key: string;
  #columns: Entered[];

  constructor(link: string) {
    this.#key = `sent ${link}`;
    this.#columns = $state.raw(recall<Entered[]>(this.#key) ?? []);
  }

  add(entered: Entered): void {
    const isReplaced = ({ table, round }: Entered): boolean =>
      table === entered.table && (round === entered.round || round === null || entered.round === null);
    this.#keep([...this.#columns.filter((other) => other.game === entered.game && !isReplaced(other)), entered]);
  }

  /** Forgets the columns that somebody has replaced, once the helper has looked at what stands there now. */
  forgetChanged(game: number, form: ResultForm): void {
    this.#keep(this.#columns.filter((entered) => !isChanged(entered, game, form)));
  }

  wasChanged(game: number, form: ResultForm): boolean {
    return this.#columns.some((entered) => isChanged(entered, game, form));
  }

  #keep(columns: Entered[]): void {
    this.#columns = columns;
    remember(this.#key, columns);
  }
}

/** Whether a sent column was replaced. It compares player by player, so somebody who comes or goes changes nothing. */
function isChanged(entered: Entered, game: number, { table, limits, columns, seats }: ResultForm): boolean {
  if (entered.game !== game || entered.table !== table) return false;
  const saved = columns[limits.findIndex(({ round }) => round === entered.round)];
  return seats.some(({ id }, row) => entered.counts.some((count) => count.id === id && count.tricks !== saved?.[row]));
}

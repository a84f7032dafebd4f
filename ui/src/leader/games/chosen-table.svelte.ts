import type { ResultForm } from '../../protocol';
import { isTouch } from '../device';
import type { LatestScreen } from '../latest-screen.svelte';

/** On a touch screen, the table whose keypad is open. It closes by itself when its game is no longer shown. */
export class ChosenTable {
  #chosen = $state.raw<{ game: number; table: number }>();

  constructor(private readonly latest: LatestScreen) {}

  get form(): ResultForm | undefined {
    const { game, forms } = this.latest.guidance.games.results;
    const chosen = this.#chosen;
    return isTouch.current && chosen?.game === game ? forms.find(({ table }) => table === chosen.table) : undefined;
  }

  open(table: number): void {
    this.#chosen = { game: this.latest.guidance.games.results.game, table };
  }

  close(): void {
    this.#chosen = undefined;
  }
}

/** The state of the card games on this computer, and the requests that play them. */

import { createContext } from 'svelte';
import type { LatestScreen } from '../latest-screen.svelte';
import type { Requests } from '../requests/requests';
import type { Fault, LocalMove, PlayRequest, PlayScreen } from '../../protocol';
import type { Say } from '../../wording/say';

export class LocalGame {
  /** The games' screen that was shown last. It outlives leaving, so that pages on their way out can still read it. */
  #last: PlayScreen | undefined;
  readonly screen = $derived.by(() => {
    this.#last = this.latest.screen.play ?? this.#last;
    if (!this.#last) throw new Error('the card games have not been opened');
    return this.#last;
  });
  refusal = $state.raw<Fault | null>(null);
  hasFastBots = $state(false);

  constructor(
    private readonly requests: Requests,
    private readonly latest: LatestScreen,
  ) {}

  async ask(request: PlayRequest): Promise<void> {
    const { fault } = await this.requests.attempt({ ask: 'play', request });
    // A bot's move is nobody's request, and a move that came too late needs no telling off.
    const isByBots = request.to === 'move' && request.chosen.by === 'bots';
    if (!isByBots) this.refusal = fault?.code === 'move-passed' ? null : fault;
  }

  /** Makes a move in the game as it is shown. */
  async move(chosen: LocalMove): Promise<void> {
    const { table } = this.screen;
    if (table) await this.ask({ to: 'move', deal: table.deal, step: table.screen.view.step, chosen });
  }

  /** Ends the game that is shown, as it stands. */
  async callTime(): Promise<void> {
    const { table } = this.screen;
    if (table) await this.ask({ to: 'call-time', deal: table.deal });
  }

  /** Starts the lesson "Feel it yourself". Its second table, to which the player has `moved`, has other bots. */
  startLesson(moved: boolean, t: Say): Promise<void> {
    const [a = '', b = '', c = ''] = t('bot-names')
      .split('\n')
      .slice(moved ? 3 : 0);
    return this.ask({ to: 'start-lesson', names: [t('lesson-name'), a, b, c], moved });
  }
}

export const [getLocalGame, setLocalGame] = createContext<LocalGame>();

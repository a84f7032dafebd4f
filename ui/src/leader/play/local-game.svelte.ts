/** The state of the card games on this computer, and the requests that play them. */

import { createContext } from 'svelte';
import type { LatestScreen } from '../latest-screen.svelte';
import type { Requests } from '../requests/requests';
import type { Fault, PlayRequest, PlayScreen } from '../../protocol';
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
    if (request.to !== 'bots') this.refusal = fault;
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

/** The card games' side of the link to the app. */

import { createContext } from 'svelte';
import type { LatestScreen } from '../latest-screen.svelte';
import type { Requests } from '../requests/requests';
import type { Fault, PlayRequest, PlayScreen } from '../../protocol';
import type { Say } from '../../wording/say';

export class LocalGame {
  /** The last one shown. It outlives leaving, so that pages on their way out can still read it. */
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

  /** "Feel it yourself" has other bots at its second table. */
  startLesson(moved: boolean, t: Say): Promise<void> {
    const [a = '', b = '', c = ''] = t('bot-names')
      .split('\n')
      .slice(moved ? 3 : 0);
    return this.ask({ to: 'start-lesson', names: [t('lesson-name'), a, b, c], moved });
  }
}

export const [getLocalGame, setLocalGame] = createContext<LocalGame>();

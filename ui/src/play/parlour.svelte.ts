/** The card games' side of the link to the app. */

import { desk, refused } from '../leader/desk.svelte';
import type { PlayRequest, PlayScreen } from '../protocol';
import { speaker, type Say } from '../speech';
import { explain } from '../table/news';

class Parlour {
  /** The last one shown. It outlives leaving, so that pages on their way out can still read it. */
  #last: PlayScreen | undefined;
  readonly screen = $derived.by(() => {
    this.#last = desk.screen.play ?? this.#last;
    if (!this.#last) throw new Error('the card games have not been opened');
    return this.#last;
  });
  readonly say = $derived(speaker(this.screen.speech));
  refusal = $state<string>();

  async ask(request: PlayRequest): Promise<void> {
    const { fault } = await desk.attempt({ ask: 'play', request });
    if (request.to === 'bots') return;
    this.refusal = fault?.code === 'illegal' ? explain(fault.why, t) : fault ? refused(fault) : undefined;
  }

  /** "Feel it yourself" has other bots at its second table. */
  feel(moved: boolean): Promise<void> {
    const [a = '', b = '', c = ''] = t('bot-names')
      .split('\n')
      .slice(moved ? 3 : 0);
    return this.ask({ to: 'feel', names: [t('lesson-name'), a, b, c], moved });
  }
}

export const parlour = new Parlour();

export const t: Say = (id, values) => parlour.say(id, values);

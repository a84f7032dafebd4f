import type { Edit, PaperWarning } from '../../protocol';
import type { LatestScreen } from '../latest-screen.svelte';
import type { Outcome, RequestQueue } from '../requests/queue';
import type { Requests } from '../requests/requests';

type PaperChoice = 'keep-seats' | 'go-ahead' | 'cancel';

export interface PaperQuestion {
  warning: PaperWarning;
  /** Closes the question. With `again`, the same choice is made without asking until the next printout. */
  answer: (choice: PaperChoice, again: boolean) => void;
}

/** Asks the leader before an edit makes printed pages wrong. `PaperQuestion.svelte` is its dialog. */
export class PaperGuard {
  #question = $state.raw<PaperQuestion | null>(null);
  #standingChoice: PaperChoice | null = null;

  constructor(
    private readonly requests: Requests,
    queue: RequestQueue,
    latest: LatestScreen,
  ) {
    latest.onEventChange(() => (this.#standingChoice = null));
    queue.onReply((reply) => {
      if (reply.is === 'made') this.#standingChoice = null;
    });
  }

  get question(): PaperQuestion | null {
    return this.#question;
  }

  /** Sends an edit, and if the app warns of the paper, sends what the leader chooses. The caller shows any refusal. */
  async edit(edit: Edit, may_reveal = false): Promise<Outcome> {
    const outcome = await this.requests.attempt({ ask: 'edit', edit, spare_paper: true, may_reveal });
    if (outcome.reply?.is !== 'would-outdate') return outcome;
    const choice = await this.#choose(outcome.reply.warning);
    if (choice === 'cancel') return { reply: null, fault: null };
    const keepsSeats = choice === 'keep-seats' && edit.ask === 'run';
    const chosen: Edit = keepsSeats ? { ask: 'keep-seats', command: edit.command } : edit;
    return this.requests.attempt({ ask: 'edit', edit: chosen, spare_paper: false, may_reveal });
  }

  async #choose(warning: PaperWarning): Promise<PaperChoice> {
    if (this.#standingChoice === 'keep-seats' && warning.reseated_if_kept) return 'keep-seats';
    if (this.#standingChoice === 'go-ahead' || (this.#standingChoice && !warning.reseated)) return 'go-ahead';
    this.#question?.answer('cancel', false);
    return new Promise((settle) => {
      const answer = (choice: PaperChoice, again: boolean): void => {
        this.#question = null;
        if (again) this.#standingChoice = choice;
        settle(choice);
      };
      this.#question = { warning, answer };
    });
  }
}

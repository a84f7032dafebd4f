import type { Fault, Moment, Request } from '../../protocol';
import type { LatestScreen } from '../latest-screen.svelte';
import { isWarning } from '../requests/commands';
import type { Feedback } from '../requests/feedback.svelte';
import type { Requests } from '../requests/requests';
import { isSameMoment } from './moments';
import type { RevealGuard } from './reveal-guard.svelte';

/** Takes the evening from one cue to the next, and has the leader asked whatever stands in the way. */
export class Lead {
  /** The cue that could not be left for want of results. */
  #heldAt = $state.raw<Moment | null>(null);
  #warning: { fault: Fault; at: Moment } | null = null;

  constructor(
    private readonly requests: Requests,
    private readonly revealGuard: RevealGuard,
    private readonly latest: LatestScreen,
    private readonly feedback: Feedback,
  ) {
    latest.onEventChange(() => this.stopAsking());
  }

  /** Whether the leader is being asked about missing results. `MissingResults.svelte` is that dialog. */
  get asksForResults(): boolean {
    return this.#heldAt !== null && isSameMoment(this.#heldAt, this.latest.moment);
  }

  stopAsking(): void {
    this.#heldAt = null;
  }

  /** Goes on. A second press passes the warning that the first one met. */
  next(): Promise<void> {
    const from = this.latest.moment;
    const warning = this.#warning;
    const isWarned = warning && warning.fault === this.feedback.refusal?.fault && isSameMoment(warning.at, from);
    return isWarned ? this.nextAnyway(from) : this.#leave(from, false);
  }

  nextAnyway(from: Moment): Promise<void> {
    return this.#leave(from, true);
  }

  back(): void {
    void this.requests.ask({ ask: 'back' });
  }

  async #leave(pressedAt: Moment, anyway: boolean): Promise<void> {
    let from = pressedAt;
    const request = (): Request => {
      // In the talk every press counts, however fast it comes. Anywhere else, a double press goes on only once.
      if (pressedAt.is === 'talk' && !anyway) from = this.latest.moment;
      return { ask: 'next', from, anyway };
    };
    const { reply, fault } = await this.requests.attempt(pressedAt.is === 'talk' ? request : request());
    this.#heldAt = fault?.code === 'results-missing' ? from : null;
    this.#warning = fault && isWarning(fault) ? { fault, at: from } : null;
    const goOn = (): Promise<void> => this.nextAnyway(from);
    if (reply?.is === 'would-reveal') this.revealGuard.askBefore(goOn);
    this.feedback.showRefusal(this.#heldAt ? null : fault, this.#warning ? goOn : undefined);
  }
}

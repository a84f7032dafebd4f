import type { Reply } from '../../protocol';
import type { Feedback } from './feedback.svelte';
import type { LazyRequest, Outcome, RequestQueue } from './queue';
import type { UnsavedRequests } from './unsaved.svelte';

/** Sends what the leader asks for, and decides who hears of a fault: the caller, the window, or `UnsavedRequests`. */
export class Requests {
  constructor(
    private readonly queue: RequestQueue,
    private readonly unsaved: UnsavedRequests,
    private readonly feedback: Feedback,
  ) {}

  /** Sends a request, and shows any refusal at the foot of the window. */
  async ask(request: LazyRequest): Promise<Reply | null> {
    const { reply, fault } = await this.attempt(request);
    this.feedback.showRefusal(fault);
    return reply;
  }

  /** Sends a request for a caller that shows any refusal itself. */
  async attempt(request: LazyRequest): Promise<Outcome> {
    if (typeof request === 'function' || request.ask !== 'look-back') this.feedback.showHistoryStep(null);
    const outcome = await this.queue.send(request);
    if (!outcome.fault || !this.unsaved.stopsSaving(outcome.fault)) return outcome;
    return this.unsaved.hold(outcome.fault, () => this.attempt(request));
  }
}

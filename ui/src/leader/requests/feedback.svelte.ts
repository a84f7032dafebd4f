import type { Fault, NamedStep } from '../../protocol';

/** How long an undo or a redo is reported, in milliseconds. */
const HISTORY_STEP_LASTS = 10_000;

interface Refusal {
  fault: Fault;
  /** Does what was refused all the same, if the refusal was only a warning. */
  anyway?: () => unknown;
}

interface HistoryStep {
  way: 'undo' | 'redo';
  action: NamedStep;
}

/** What the foot of the window says about the last request. `Faults.svelte` shows it. */
export class Feedback {
  #refusal = $state.raw<Refusal | null>(null);
  #historyStep = $state.raw<HistoryStep | null>(null);
  #historyTimer: ReturnType<typeof setTimeout> | undefined;

  /** A refusal that no form shows itself. */
  get refusal(): Refusal | null {
    return this.#refusal;
  }

  /** What was just undone or redone. It is shown for a while, or until the next request. */
  get historyStep(): HistoryStep | null {
    return this.#historyStep;
  }

  /** Replaces the refusal that is shown. With no fault, none is shown any more. */
  showRefusal(fault: Fault | null, anyway?: () => unknown): void {
    this.#refusal = fault && { fault, anyway };
  }

  showHistoryStep(step: HistoryStep | null): void {
    this.#historyStep = step;
    clearTimeout(this.#historyTimer);
    if (step) this.#historyTimer = setTimeout(() => (this.#historyStep = null), HISTORY_STEP_LASTS);
  }

  /** Shows the fault with which a call to the shell rejects, if it does. */
  report(call: Promise<void>): void {
    call.catch((fault: Fault) => this.showRefusal(fault));
  }
}

import type { Fault } from '../../protocol';
import type { ComputerShell } from '../../shell';
import type { LatestScreen } from '../latest-screen.svelte';
import type { Outcome, RequestQueue } from './queue';

const SAVE_FAULTS: Fault['code'][] = ['disk-full', 'read-only', 'cannot-save', 'file-busy'];
/** These faults stop a save only if they are about the open event's file. */
const FILE_FAULTS: Fault['code'][] = ['file-missing', 'file-damaged', 'file-unreadable'];

/** Holds the requests that could not be saved, until the leader tries again, saves elsewhere or gives up. */
export class UnsavedRequests {
  #fault = $state.raw<Fault | null>(null);
  readonly #held: { sendAgain: () => Promise<Outcome>; settle: (outcome: Outcome) => void }[] = [];

  constructor(
    private readonly queue: RequestQueue,
    private readonly latest: LatestScreen,
  ) {
    // The held requests were meant for the event that was open.
    latest.onEventChange(() => this.giveUp());
  }

  /** Why the held requests are not saved. */
  get fault(): Fault | null {
    return this.#fault;
  }

  stopsSaving(fault: Fault): boolean {
    const isAboutOpenEvent = 'file' in fault && fault.file === this.latest.screen.open?.path;
    return SAVE_FAULTS.includes(fault.code) || (isAboutOpenEvent && FILE_FAULTS.includes(fault.code));
  }

  /** The promise waits with the request, so a form keeps what was typed until the leader has found room for it. */
  hold(fault: Fault, sendAgain: () => Promise<Outcome>): Promise<Outcome> {
    this.#fault = fault;
    return new Promise((settle) => this.#held.push({ sendAgain, settle }));
  }

  retry(): void {
    this.#fault = null;
    for (const { sendAgain, settle } of this.#held.splice(0)) void sendAgain().then(settle);
  }

  giveUp(): void {
    for (const { settle } of this.#held.splice(0)) settle({ reply: null, fault: this.#fault });
    this.#fault = null;
  }

  async saveElsewhere(computer: ComputerShell): Promise<void> {
    const folder = await computer.pick('destination');
    if (!folder) return;
    const { fault } = await this.queue.send({ ask: 'save-elsewhere', folder });
    if (fault) this.#fault = fault;
    else this.retry();
  }
}

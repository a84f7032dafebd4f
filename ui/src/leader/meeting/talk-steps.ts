import type { Step } from '../../protocol';
import type { LatestScreen } from '../latest-screen.svelte';
import type { Requests } from '../requests/requests';

/** Moves the talk forward (an offset of 1) and back (-1), for the buttons, the keyboard and a clicker. */
export class TalkSteps {
  constructor(
    private readonly requests: Requests,
    private readonly latest: LatestScreen,
  ) {}

  /** The next or the previous step. The steps stop short of the reveal, so that no key reaches it by accident. */
  beside(offset: 1 | -1): Step | undefined {
    const { steps } = this.latest.guidance.talk;
    const step = this.latest.screen.board.view?.talk?.step;
    return step && steps[steps.indexOf(step) + offset];
  }

  /** Whether a move stays within this step, as the reveal turns things over one by one before the talk goes on. */
  turnsWithinStep(offset: 1 | -1): boolean {
    const { turned, to_turn } = this.latest.screen.board;
    return offset === 1 ? turned < to_turn : turned > 0;
  }

  /** A clicker's presses come faster than screens, so each move is worked out when its turn in the queue comes. */
  move(offset: 1 | -1): void {
    void this.requests.ask(() => {
      const { turned, view } = this.latest.screen.board;
      const step = this.turnsWithinStep(offset) ? undefined : this.beside(offset);
      if (step) return { ask: 'edit', edit: { ask: 'run', command: { do: 'step', step } }, spare_paper: false };
      return { ask: 'turn', step: view?.talk?.step ?? 'feelings', count: Math.max(0, turned + offset) };
    });
  }
}

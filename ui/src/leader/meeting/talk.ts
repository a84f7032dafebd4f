import type { Step } from '../../protocol';
import { desk } from '../desk.svelte';

/** Before the reveal the steps stop short of it, so no key or clicker can reach it by accident. */
export function stepBeside(offset: 1 | -1): Step | undefined {
  const { steps } = desk.guidance;
  const step = desk.screen.board.view?.talk?.step;
  return step && steps[steps.indexOf(step) + offset];
}

export function stepTalk(offset: 1 | -1): void {
  const step = stepBeside(offset);
  if (step) void desk.run({ do: 'step', step });
}

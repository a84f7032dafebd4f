/** Puts a question of the talk into words. `crates/print/src/question.rs` does the same for paper. */

import type { Audience, Slide, Step } from '../protocol';
import type { Say } from './say';

/** The steps that ask open questions. */
export const ASKING_STEPS = ['feelings', 'happened', 'noticed', 'hosts', 'life', 'promise'] as const;

function asking(step: Step): (typeof ASKING_STEPS)[number] | undefined {
  return ASKING_STEPS.find((other) => other === step);
}

export function hasQuestions(step: Step): boolean {
  return asking(step) !== undefined;
}

export function usualQuestions(step: Step, audience: Audience, t: Say): string[] {
  const id = asking(step);
  return id ? t(`ask-${id}`, { audience }).split('\n') : [];
}

/** The leader's own question for a slide, or else the usual one. Where there is none, it is the step's title. */
export function questionOf({ step, question }: Slide, own: string | null, audience: Audience, t: Say): string {
  return own ?? usualQuestions(step, audience, t)[question] ?? t(`${step}-title`);
}

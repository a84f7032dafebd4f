import type { Cue, Evening, Moment, Slide } from '../../protocol';

export function isSameMoment(a: Moment, b: Moment): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function isSameSlide(a: Slide, b: Slide): boolean {
  return a.step === b.step && a.question === b.question;
}

/** Whether the leader is still preparing, so that the room has nothing to see. */
export function isPreparing({ is }: Moment): boolean {
  return is === 'names' || is === 'print';
}

/** The variables of a cue's messages. */
export function valuesOf({ moment }: Cue, { values }: Evening): object {
  return { ...values, game: 'game' in moment ? moment.game : 0 };
}

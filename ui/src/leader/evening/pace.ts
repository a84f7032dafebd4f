import type { Clock } from '../../protocol';

const MINUTE = 60_000;
/** An evening that is further behind than this was broken off, and is not late but taken up again. */
const LONGEST_DELAY = 120;

/**
 * By how many whole minutes the evening will overrun, given when its cue is `due` to end. A cue lasts at least until
 * its clock runs out. It is null where there is nothing to say.
 */
export function minutesLate(due: number | null, clock: Clock, now: number): number | null {
  if (due === null) return null;
  let cueEnds = now;
  if (clock.is === 'running') cueEnds = Math.max(now, clock.ends);
  if (clock.is === 'paused') cueEnds = now + clock.left;
  const minutes = Math.max(0, Math.floor((cueEnds - due) / MINUTE));
  return minutes > LONGEST_DELAY ? null : minutes;
}

/** The bell that ends a countdown. It is set on the sound card's clock, and so needs none of the window's timers. */

import { Speaker } from './speaker';
import { RINGING, threeStrikes } from './strikes';

/** How late the bell may still ring, in milliseconds. A later one would only confuse. */
const LATEST = 5000;
/** How far a scheduled bell may drift, in seconds, before it is scheduled anew. */
const NEAR_ENOUGH = 0.25;

/** Times this close are one bell's, in milliseconds. The leader's link works them out anew when it reconnects. */
const SAME_BELL = 1000;

/** The two reasons to ring. Neither takes the other's place. */
type Reason = 'countdown' | 'by-hand';

interface Scheduled {
  /** The time that it is for, as `Date` counts it. */
  due: number;
  /** Its first strike, on the sound card's clock. */
  start: number;
  output: AudioNode;
}

function isTooLate(due: number): boolean {
  return Date.now() - due > LATEST;
}

function isSameBell(due: number, other: number | undefined): boolean {
  return other !== undefined && Math.abs(due - other) < SAME_BELL;
}

export class Bell {
  /** Whether a bell may be asked for soon. If not, the sound card is let go once the last one has rung out. */
  standsBy = true;
  #speaker: Speaker | undefined;
  #hasHadTap = false;
  #hasHadSound = false;
  readonly #due = new Map<Reason, number>();
  readonly #scheduled = new Map<Reason, Scheduled>();

  /** Sets the bell for a time as `Date` counts it, in place of any earlier one. A bell that has begun rings out. */
  ringAt(reason: Reason, time: number | null): void {
    if (time === null || isTooLate(time)) {
      this.#due.delete(reason);
    } else {
      this.#due.set(reason, time);
      // The desktop app may start a sound unasked, and so may a browser that knows the site.
      if (!this.#speaker) this.#openSpeaker();
    }
    this.#schedule(reason);
  }

  /** Gets the sound ready, during a tap. A speaker that has stopped is replaced, as an iPhone's may never go on. */
  takeTap(): void {
    const speaker = this.#speaker;
    if (!speaker && !this.standsBy) return;
    this.#hasHadTap = true;
    if (!speaker || speaker.isInterrupted || speaker.isStuckAt(Date.now())) this.#openSpeaker();
    this.resume();
  }

  /** Whether the bell will be silent unless somebody taps, at this time as `Date` counts it. */
  needsTapAt(now: number): boolean {
    const isAwaited = (this.#due.get('countdown') ?? 0) > now;
    return isAwaited && Boolean(this.#speaker?.isStuckAt(now)) && !this.#isBeyondHelp;
  }

  /** Whether even a tap has brought no sound, as on a computer with no sound card. Asking for more would only nag. */
  get #isBeyondHelp(): boolean {
    return this.#hasHadTap && !this.#hasHadSound && !this.#speaker?.isInterrupted;
  }

  resume(): void {
    this.#speaker?.resume();
  }

  /** Lets go of the sound card. On an iPhone, no other app can play while it is held. */
  close(): void {
    const now = this.#speaker?.audio.currentTime ?? 0;
    for (const [reason, { due, start }] of this.#scheduled) {
      if (now >= start && isSameBell(due, this.#due.get(reason))) this.#due.delete(reason);
    }
    this.#scheduled.clear();
    this.#speaker?.close();
    this.#speaker = undefined;
  }

  #openSpeaker(): void {
    // An iPhone in Lockdown Mode has no Web Audio.
    if (!('AudioContext' in globalThis)) return;
    this.close();
    this.#speaker = new Speaker({ onBeat: () => this.#takeBeat(), onStateChange: () => this.#scheduleAll() });
    this.#scheduleAll();
  }

  #takeBeat(): void {
    this.#hasHadSound = true;
    this.#scheduleAll();
    const now = this.#speaker?.audio.currentTime ?? 0;
    const hasRungOut = [...this.#scheduled.values()].every(({ start }) => now > start + RINGING);
    if (hasRungOut && !this.standsBy) this.close();
  }

  #scheduleAll(): void {
    for (const reason of this.#due.keys()) this.#schedule(reason);
  }

  /** Keeps a bell at its time, as the sound card's clock stands still while the computer sleeps or a cable is changed. */
  #schedule(reason: Reason): void {
    if (!this.#speaker) return;
    const { audio, isRunning } = this.#speaker;
    const due = this.#due.get(reason);
    const start = audio.currentTime + Math.max(0, (due ?? 0) - Date.now()) / 1000;
    const earlier = this.#scheduled.get(reason);
    const isSet = earlier && isSameBell(earlier.due, due);
    if (earlier && audio.currentTime < earlier.start) {
      if (isSet && Math.abs(start - earlier.start) < NEAR_ENOUGH) return;
      earlier.output.disconnect();
      this.#scheduled.delete(reason);
    } else if (isSet) {
      return;
    }
    if (due === undefined || isTooLate(due) || !isRunning) return;
    this.#scheduled.set(reason, { due, start, output: threeStrikes(audio, start) });
  }
}

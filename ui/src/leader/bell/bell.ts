/** The bell that ends a countdown. It is set on the sound card's clock, and so needs none of the window's timers. */

import { Speaker } from './speaker';
import { threeStrikes } from './strikes';

/** How late the bell may still ring, in milliseconds. A later one would only confuse. */
const LATEST = 5000;
/** How far a scheduled bell may drift, in seconds, before it is scheduled anew. */
const NEAR_ENOUGH = 0.25;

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

export class Bell {
  #speaker: Speaker | undefined;
  #wasOpenedByTap = false;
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
    const isWorking = this.#speaker?.isRunning && !this.#speaker.isStuckAt(Date.now());
    if (!isWorking && !this.#isBeyondHelp) {
      this.#openSpeaker();
      this.#wasOpenedByTap = true;
    }
    this.resume();
  }

  /** Whether the bell will be silent unless somebody taps, at this time as `Date` counts it. */
  needsTapAt(now: number): boolean {
    const isAwaited = (this.#due.get('countdown') ?? 0) > now;
    return isAwaited && Boolean(this.#speaker?.isStuckAt(now)) && !this.#isBeyondHelp;
  }

  /** Whether a tap has brought no sound, as on a computer with no sound card. Another would bring none either. */
  get #isBeyondHelp(): boolean {
    return this.#wasOpenedByTap && Boolean(this.#speaker?.hasNeverStarted);
  }

  resume(): void {
    this.#speaker?.resume();
  }

  /** Lets go of the sound card. On an iPhone, no other app can play while it is held. */
  close(): void {
    this.#speaker?.close();
    this.#speaker = undefined;
    this.#wasOpenedByTap = false;
    this.#scheduled.clear();
  }

  #openSpeaker(): void {
    this.close();
    this.#speaker = new Speaker(() => this.#scheduleAll());
    this.#scheduleAll();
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
    const isSet = earlier && earlier.due === due;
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

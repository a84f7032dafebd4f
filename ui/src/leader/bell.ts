/** The bell that ends a countdown. It is set on the sound card's clock, as a hidden window's timers run late. */

/** How late the bell may still ring, in milliseconds. A later one would only confuse. */
const LATEST = 5000;
const CHECK_EVERY = 5000;
/** How far a scheduled bell may drift, in seconds, before it is scheduled anew. */
const NEAR_ENOUGH = 0.25;

let audio: AudioContext | undefined;
let due: number | null = null;
let scheduled: { due: number; start: number; output: AudioNode } | undefined;

/** Gets the sound ready. Call it from a click, as a page may not start sound at any other time. */
export function prepareBell(): void {
  if (!audio) {
    audio = new AudioContext();
    // The sound card's clock stands still while it is suspended, the computer sleeps, or a cable is changed.
    audio.addEventListener('statechange', schedule);
    setInterval(schedule, CHECK_EVERY);
    schedule();
  }
  void audio.resume();
}

/** Sets the bell for a time as `Date` counts it, in place of any earlier one. A bell that has begun rings out. */
export function ringBellAt(time: number | null): void {
  due = time;
  schedule();
}

/** Rings a bell that was asked for at this time, beside any that is set. */
export function ringBellNow(askedAt: number): void {
  if (audio?.state === 'running' && Date.now() - askedAt <= LATEST) threeStrikes(audio, audio.currentTime);
}

function schedule(): void {
  if (!audio) return;
  const start = audio.currentTime + Math.max(0, (due ?? 0) - Date.now()) / 1000;
  if (scheduled && audio.currentTime < scheduled.start) {
    if (due === scheduled.due && Math.abs(start - scheduled.start) < NEAR_ENOUGH) return;
    scheduled.output.disconnect();
    scheduled = undefined;
  }
  if (due === null || due === scheduled?.due || Date.now() - due > LATEST || audio.state !== 'running') return;
  scheduled = { due, start, output: threeStrikes(audio, start) };
}

function threeStrikes(audio: AudioContext, first: number): AudioNode {
  const output = new GainNode(audio);
  output.connect(audio.destination);
  for (const start of [first, first + 0.7, first + 1.4]) {
    // A bell's overtones are not whole multiples of its note.
    for (const [ratio, loudness] of [
      [1, 0.4],
      [2.76, 0.15],
      [5.4, 0.06],
    ] as const) {
      const tone = new OscillatorNode(audio, { frequency: 740 * ratio });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + 2);
      tone.connect(fade).connect(output);
      tone.start(start);
      tone.stop(start + 2);
    }
  }
  return output;
}

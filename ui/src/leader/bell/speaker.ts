/**
 * A page's connection to the sound card.
 *
 * It beats once a second, by playing a silence and waiting for its end. A hidden window's timers run late, but these
 * beats do not. They also show whether there is sound at all, since an iPhone's context can say that it is running
 * while its clock stands still.
 */

/** The time between two beats, in seconds. */
const BEAT = 1;
/** How long a beat may take before the sound counts as stuck, in milliseconds. */
const PATIENCE = 2500;

/** The part of the Audio Session API that is used here. Only WebKit has it, and TypeScript's declarations lack it. */
interface AudioSession {
  type: 'playback';
}

interface Listener {
  onBeat(): void;
  onStateChange(): void;
}

export class Speaker {
  readonly audio: AudioContext;
  /** When the next beat is due, on the sound card's clock. */
  #nextBeat = 0;
  /** Since when that beat has been waited for, as `Date` counts it. */
  #waitingSince = Date.now();

  constructor(private readonly listener: Listener) {
    // An iPhone's silent switch mutes every other type of session. A Mac has no switch, and would lose its media keys.
    const session = Reflect.get(navigator, 'audioSession') as AudioSession | undefined;
    if (session && navigator.maxTouchPoints > 0) session.type = 'playback';
    this.audio = new AudioContext();
    this.audio.onstatechange = () => {
      // The lock screen's pause button suspends such a session, and so can the end of a phone call.
      if (this.audio.state === 'suspended') this.resume();
      listener.onStateChange();
    };
    this.#awaitBeat();
  }

  #awaitBeat(): void {
    this.#nextBeat = this.audio.currentTime + BEAT;
    this.#waitingSince = Date.now();
    const silence = new ConstantSourceNode(this.audio, { offset: 0 });
    silence.connect(this.audio.destination);
    silence.onended = () => {
      silence.disconnect();
      if (this.audio.state === 'closed') return;
      this.#awaitBeat();
      this.listener.onBeat();
    };
    silence.start();
    silence.stop(this.#nextBeat);
  }

  get isRunning(): boolean {
    return this.audio.state === 'running';
  }

  /** Whether the sound card's clock has stood still for a while, at this time as `Date` counts it. */
  isStuckAt(now: number): boolean {
    return now - this.#waitingSince > PATIENCE && this.audio.currentTime < this.#nextBeat;
  }

  /** Whether a phone call, another app or the lock screen has taken the sound away. */
  get isInterrupted(): boolean {
    return this.audio.state === 'interrupted';
  }

  /** Asks for the sound to go on. A browser that does not allow that leaves the request waiting, or refuses it. */
  resume(): void {
    this.audio.resume().catch(() => {});
  }

  close(): void {
    this.audio.onstatechange = null;
    this.audio.close().catch(() => {});
  }
}

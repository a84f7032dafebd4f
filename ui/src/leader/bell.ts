let audio: AudioContext | undefined;

/** Call it from a click: a page may not start sound at any other time. */
export function prepareBell(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function ringBell(): void {
  if (!audio) return;
  for (const strike of [0, 0.7, 1.4]) {
    // A bell's overtones are not whole multiples of its note.
    for (const [ratio, loudness] of [
      [1, 0.4],
      [2.76, 0.15],
      [5.4, 0.06],
    ] as const) {
      const start = audio.currentTime + strike;
      const tone = new OscillatorNode(audio, { frequency: 740 * ratio });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + 2);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2);
    }
  }
}

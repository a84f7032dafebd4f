/** The bell's sound. */

/** How long the three strikes take to die away, in seconds. */
export const RINGING = 3.4;

/** Sets three strikes, of which the first is at `first` on the sound card's clock. Disconnecting the node mutes them. */
export function threeStrikes(audio: AudioContext, first: number): AudioNode {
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

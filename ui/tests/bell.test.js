import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let audio, tones, bell;

class TestContext extends EventTarget {
  state = 'running';
  currentTime = 100;
  destination = { isHeard: true };
  resume() {}
}

class TestNode {
  gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime() {} }) };
  get isHeard() {
    return this.next?.isHeard;
  }
  connect(next) {
    return (this.next = next);
  }
  disconnect() {
    this.next = undefined;
  }
  start(time) {
    this.time = time;
    tones.push(this);
  }
  stop() {}
}

/** When each ringing that will be heard begins, by the sound card's clock. It has nine tones. */
const ringings = () => tones.filter((tone, nth) => nth % 9 === 0 && tone.isHeard).map(({ time }) => time);

beforeEach(async () => {
  tones = [];
  // No timer fires unless a test says so, as in a hidden window.
  vi.useFakeTimers({ now: 0 });
  audio = new TestContext();
  vi.stubGlobal('AudioContext', function () {
    return audio;
  });
  vi.stubGlobal('GainNode', TestNode);
  vi.stubGlobal('OscillatorNode', TestNode);
  vi.resetModules();
  bell = await import('../src/leader/bell');
});
afterEach(() => vi.useRealTimers());

test('the bell is set ahead, moves with an added minute, and goes with a pause', () => {
  bell.ringBellAt(300_000);
  bell.prepareBell();
  expect(ringings()).toEqual([400]);
  bell.ringBellAt(360_000);
  expect(ringings()).toEqual([460]);
  bell.ringBellAt(null);
  expect(ringings()).toEqual([]);
});

test('a bell rings out, once, and one that is long past stays silent', () => {
  bell.prepareBell();
  bell.ringBellAt(-60_000);
  bell.ringBellAt(-200);
  audio.dispatchEvent(new Event('statechange'));
  bell.ringBellAt(null);
  expect(ringings()).toEqual([100]);
});

test("when the sound card's clock has stood still, the bell is set anew", () => {
  bell.prepareBell();
  bell.ringBellAt(300_000);
  vi.advanceTimersByTime(120_000);
  expect(ringings()).toEqual([280]);
});

test('a bell that is rung by hand sounds at once beside the countdown, but not again after a reload', () => {
  bell.prepareBell();
  bell.ringBellAt(300_000);
  bell.ringBellNow(-60_000);
  expect(ringings()).toEqual([400]);
  bell.ringBellNow(0);
  expect(ringings()).toEqual([400, 100]);
});

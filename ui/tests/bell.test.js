import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Bell } from '../src/leader/bell/bell';

let bell, contexts, sources, firstState;

class TestContext {
  state = firstState;
  currentTime = 100;
  destination = { isHeard: true };
  resumes = 0;

  constructor() {
    contexts.push(this);
  }
  become(state) {
    this.state = state;
    this.onstatechange?.();
  }
  async resume() {
    this.resumes++;
  }
  async close() {
    this.state = 'closed';
    this.destination.isHeard = false;
  }
}

class TestNode {
  gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime() {} }) };

  constructor(context, { frequency } = {}) {
    Object.assign(this, { context, frequency });
  }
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
    sources.push(this);
  }
  stop(time) {
    this.end = time;
  }
}

const audio = () => contexts.at(-1);

/** When each ringing that will be heard begins, by the sound card's clock. It has nine tones. */
function ringings() {
  const tones = sources.filter(({ frequency }) => frequency);
  return tones.filter((tone, nth) => nth % 9 === 0 && tone.isHeard).map(({ time }) => time);
}

/** Lets time pass while the sound card's clock stands still. No timer ever fires, as in a hidden window. */
function standStill(seconds) {
  vi.setSystemTime(Date.now() + seconds * 1000);
}

function play(seconds) {
  for (let second = 0; second < seconds; second++) {
    standStill(1);
    const now = ++audio().currentTime;
    for (const source of sources.filter(({ context, end }) => context === audio() && end === now)) source.onended?.();
  }
}

const needsTap = () => bell.needsTapAt(Date.now());

beforeEach(() => {
  contexts = [];
  sources = [];
  firstState = 'running';
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal('AudioContext', TestContext);
  for (const node of ['GainNode', 'OscillatorNode', 'ConstantSourceNode']) vi.stubGlobal(node, TestNode);
  bell = new Bell();
});
afterEach(() => vi.useRealTimers());

test('the bell is set ahead with no tap, moves with an added minute, and goes with a pause', () => {
  bell.ringAt('countdown', 300_000);
  play(10);
  expect([ringings(), needsTap()]).toEqual([[400], false]);
  bell.ringAt('countdown', 360_000);
  expect(ringings()).toEqual([460]);
  bell.ringAt('countdown', null);
  expect(ringings()).toEqual([]);
});

test('a bell rings out, once, and one that is long past stays silent', () => {
  bell.ringAt('countdown', -60_000);
  expect(contexts).toEqual([]);
  bell.ringAt('countdown', -200);
  play(2);
  bell.ringAt('countdown', null);
  expect(ringings()).toEqual([100]);
});

test('after the computer has slept, the bell is set anew with no timer, or dropped if it is long past', () => {
  bell.ringAt('countdown', 300_000);
  standStill(120);
  play(1);
  expect(ringings()).toEqual([280]);
  standStill(600);
  play(1);
  expect(ringings()).toEqual([]);
});

test('a bell that is rung by hand sounds at once beside the countdown, but not again after a reload', () => {
  bell.ringAt('countdown', 300_000);
  bell.ringAt('by-hand', -60_000);
  expect(ringings()).toEqual([400]);
  bell.ringAt('by-hand', 0);
  expect(ringings()).toEqual([400, 100]);
});

test('a bell that is rung by hand waits for a sound card that is still starting', () => {
  firstState = 'suspended';
  bell.ringAt('by-hand', 0);
  audio().become('running');
  expect(ringings()).toEqual([100]);
});

test.each(['suspended', 'interrupted', 'running'])(
  'a clock that stands still while %s is replaced at a tap',
  (state) => {
    bell.ringAt('countdown', 300_000);
    play(2);
    audio().become(state);
    standStill(8);
    expect(needsTap()).toBe(true);
    bell.takeTap();
    expect([contexts.map(({ state }) => state), ringings(), needsTap()]).toEqual([['closed', 'running'], [390], false]);
  },
);

test('a sound card that works is kept at a tap, even when a busy page has missed its beats', () => {
  bell.ringAt('countdown', 300_000);
  standStill(8);
  audio().currentTime += 8;
  expect(needsTap()).toBe(false);
  bell.takeTap();
  expect(contexts).toHaveLength(1);
});

test('a computer with no sound is asked for one tap, and a phone that is in a call for more', () => {
  firstState = 'suspended';
  bell.ringAt('countdown', 300_000);
  standStill(8);
  expect(needsTap()).toBe(true);
  bell.takeTap();
  standStill(8);
  expect(needsTap()).toBe(false);
  audio().become('interrupted');
  expect(needsTap()).toBe(true);
});

test('a replacement that is stuck from its start is replaced in its turn', () => {
  bell.ringAt('countdown', 300_000);
  play(2);
  for (const count of [2, 3]) {
    standStill(8);
    expect(needsTap()).toBe(true);
    bell.takeTap();
    expect(contexts).toHaveLength(count);
  }
});

test('a bell that has begun does not ring again on a new speaker, or for a time that is worked out anew', () => {
  bell.ringAt('countdown', 1000);
  play(2);
  bell.ringAt('countdown', 1040);
  expect(ringings()).toEqual([101]);
  audio().become('interrupted');
  bell.takeTap();
  expect([contexts.length, ringings()]).toEqual([2, []]);
});

test('when no more bells are to come, the last rings out and the sound card is let go', () => {
  bell.ringAt('countdown', 10_000);
  bell.standsBy = false;
  play(13);
  expect(ringings()).toEqual([110]);
  play(1);
  bell.takeTap();
  expect(contexts.map(({ state }) => state)).toEqual(['closed']);
});

test.each([
  ['an iPhone', 5, 'playback'],
  ['a Mac', 0, 'auto'],
])('%s, with %i touch points, gets the session %s', (_, maxTouchPoints, type) => {
  vi.stubGlobal('navigator', { maxTouchPoints, audioSession: { type: 'auto' } });
  bell.takeTap();
  expect(navigator.audioSession.type).toBe(type);
});

test('no tap is asked for once the time is up', () => {
  firstState = 'suspended';
  bell.ringAt('countdown', 5_000);
  standStill(8);
  expect(needsTap()).toBe(false);
});

test('the sound goes on after the lock screen’s pause, but gives way to a phone call', () => {
  bell.ringAt('countdown', 300_000);
  audio().become('interrupted');
  expect(audio().resumes).toBe(0);
  audio().become('suspended');
  expect(audio().resumes).toBe(1);
});

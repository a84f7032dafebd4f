import { beforeEach, describe, expect, test } from 'vitest';
import { createApp } from '../src/leader/app';
import { minutesLate } from '../src/leader/evening/pace';
import { screenOf, TestShell } from './fixtures';

const GAME = { is: 'game', game: 1 };
const MOVES = { is: 'moves', game: 1 };
const step = (step) => ({ is: 'talk', step });

let shell, app;
const standAt = (moment) => shell.show({ open: { ...screenOf().open, evening: { current: { moment } } } });

beforeEach(async () => {
  shell = new TestShell();
  app = createApp(shell);
  await app.latest.connect();
});

test('a double press in the games names one cue twice, so that the app goes on only once', async () => {
  standAt(GAME);
  app.lead.next();
  app.lead.next();
  await Promise.resolve();
  standAt(MOVES);
  expect([(await shell.answer()).from, (await shell.answer()).from]).toEqual([GAME, GAME]);
});

test('in the talk, a press that comes before its screen still takes a step', async () => {
  standAt(step('feelings'));
  app.lead.next();
  app.lead.next();
  await Promise.resolve();
  standAt(step('happened'));
  expect([(await shell.answer()).from, (await shell.answer()).from]).toEqual([step('feelings'), step('happened')]);
});

test('no number of presses reveals the secret, and agreeing to it does', async () => {
  standAt(step('guesses'));
  for (let press = 0; press < 3; press++) {
    app.lead.next();
    expect(await shell.answer({ reply: { is: 'would-reveal' } })).toMatchObject({ anyway: false });
  }
  app.revealGuard.confirm();
  expect(await shell.answer()).toEqual({ ask: 'next', from: step('guesses'), anyway: true });
});

test('a second press passes a warning, but only at the cue that gave it', async () => {
  const warning = () => ({ fault: { code: 'unprinted', tables: [6] } });
  standAt({ is: 'welcome' });
  app.lead.next();
  await shell.answer(warning());
  app.lead.next();
  expect(await shell.answer(warning())).toMatchObject({ anyway: true });
  standAt(GAME);
  app.lead.next();
  expect(await shell.answer()).toMatchObject({ from: GAME, anyway: false });
});

test('missing results are asked about, and not passed by pressing again', async () => {
  standAt(GAME);
  for (let press = 0; press < 2; press++) {
    app.lead.next();
    expect(await shell.answer({ fault: { code: 'results-missing', tables: [2] } })).toMatchObject({ anyway: false });
  }
  expect([app.lead.asksForResults, app.feedback.refusal]).toEqual([true, null]);
  standAt(MOVES);
  expect(app.lead.asksForResults).toBe(false);
});

describe('an evening is late', () => {
  const minutes = (count) => count * 60_000;
  const off = { is: 'off' };

  test('once its cue is overdue', () => {
    expect([9, 10, 14].map((now) => minutesLate(minutes(10), off, minutes(now)))).toEqual([0, 0, 4]);
  });

  test('as soon as its clock is set to run past that', () => {
    expect(minutesLate(minutes(10), { is: 'running', ends: minutes(15) }, minutes(9))).toBe(5);
    expect(minutesLate(minutes(10), { is: 'paused', left: minutes(4) }, minutes(9))).toBe(3);
  });

  test('neither before it has begun, nor when it is taken up again another day', () => {
    expect([minutesLate(null, off, 0), minutesLate(0, off, minutes(24 * 60))]).toEqual([null, null]);
  });
});

import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../src/leader/app';
import { screenOf, settle, TestShell } from './fixtures';

let shell, app;
beforeEach(async () => {
  shell = new TestShell();
  app = createApp(shell);
  await app.latest.connect();
  shell.show(screenOf());
});

describe('requests', () => {
  test('go one at a time, and a change of settings names only what is changed', async () => {
    app.commands.configure({ rounds: 4 });
    app.commands.configure({ copies: 5 });
    await settle();
    expect(shell.asked).toHaveLength(1);
    await shell.answer();
    expect((await shell.answer()).edit.command).toEqual({ do: 'configure', setting: { copies: 5 } });
  });

  test('are not done until their screen has come', async () => {
    const done = vi.fn();
    app.requests.ask({ ask: 'close' }).then(done);
    await shell.answer({ revision: 7 });
    shell.show(screenOf(), 6);
    await settle();
    expect(done).not.toHaveBeenCalled();
    shell.show(screenOf(), 7);
    await settle();
    expect(done).toHaveBeenCalledWith({ is: 'done' });
  });

  test('that cannot be saved are held until they can', async () => {
    const done = vi.fn();
    app.commands.run({ do: 'finish' }).then(done);
    await shell.answer({ fault: { code: 'disk-full', file: '/e.tablehop' } });
    expect(app.unsaved.fault.code).toBe('disk-full');
    expect(done).not.toHaveBeenCalled();
    app.unsaved.retry();
    expect((await shell.answer()).edit.command).toEqual({ do: 'finish' });
    expect(done).toHaveBeenCalledWith(true);
  });

  test('that are held are dropped when another event is opened', async () => {
    const outcome = app.commands.run({ do: 'finish' });
    await shell.answer({ fault: { code: 'disk-full', file: '/e.tablehop' } });
    shell.show({ open: { ...screenOf().open, identity: 'other' } });
    app.unsaved.retry();
    expect([await outcome, app.unsaved.fault, shell.asked]).toEqual([false, null, []]);
  });

  test('are not held for a file other than the open one', async () => {
    app.requests.ask({ ask: 'open', path: '/other' });
    await shell.answer({ fault: { code: 'file-missing', file: '/other' } });
    expect([app.unsaved.fault, app.feedback.refusal.fault.code]).toEqual([null, 'file-missing']);
  });

  test('that get a warning may be repeated anyway, and refusals may not', async () => {
    const command = { do: 'reseat', in_order: false, anyway: false };
    app.commands.run(command);
    await shell.answer({ fault: { code: 'sheets-are-out' } });
    app.feedback.refusal.anyway();
    expect((await shell.answer()).edit.command).toEqual({ ...command, anyway: true });
    app.commands.run(command);
    await shell.answer({ fault: { code: 'finished' } });
    expect(app.feedback.refusal.anyway).toBeUndefined();
  });
});

test('a choice about outdated paper stands until the next printout', async () => {
  const outdates = { reply: { is: 'would-outdate', warning: { pages: [], reseated: 1, reseated_if_kept: [] } } };
  const command = { do: 'leave', id: 1 };
  for (const isAsked of [true, false]) {
    app.commands.run(command);
    await shell.answer(outdates);
    expect(app.paperGuard.question !== null).toBe(isAsked);
    app.paperGuard.question?.answer('keep-seats', true);
    expect((await shell.answer()).edit).toEqual({ ask: 'keep-seats', command });
  }
  app.requests.ask({ ask: 'export' });
  await shell.answer({ reply: { is: 'made', file: '/e.xlsx', unprintable: [] } });
  app.commands.run(command);
  await shell.answer(outdates);
  expect(app.paperGuard.question).not.toBeNull();
});

test('what was undone is reported for a while, and not for good', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  app.feedback.showHistoryStep({ way: 'undo', action: { kind: 'finish' } });
  vi.advanceTimersByTime(9000);
  expect(app.feedback.historyStep).not.toBeNull();
  vi.advanceTimersByTime(2000);
  expect(app.feedback.historyStep).toBeNull();
});

test('an undo that would reveal the secret waits for the leader, and is dropped with its event', async () => {
  shell.show(screenOf({}, { redo: 'rotate' }));
  app.undoHistory.step('undo');
  await shell.answer({ reply: { is: 'would-reveal' } });
  expect([app.revealGuard.isAsking, app.feedback.historyStep]).toEqual([true, null]);
  app.revealGuard.confirm();
  expect(await shell.answer()).toMatchObject({ edit: { ask: 'undo' }, may_reveal: true });
  expect([app.revealGuard.isAsking, app.feedback.historyStep]).toEqual([false, { way: 'undo', action: 'rotate' }]);

  app.undoHistory.step('undo');
  await shell.answer({ reply: { is: 'would-reveal' } });
  shell.show({ open: null });
  expect([app.revealGuard.isAsking, app.feedback.historyStep]).toEqual([false, null]);
});

test('a failure is logged with its places in the code, and without its message', async () => {
  app.queue.logFailure(
    Object.assign(new TypeError('Zoë'), { stack: 'TypeError: Zoë at f (tauri://x/index-a1.js:3:14)' }),
  );
  expect(await shell.answer()).toEqual({ ask: 'screen-failed', trace: 'TypeError index-a1.js:3:14' });
});

test('a failure in the single file, whose code has no file of its own, is logged with its lines', async () => {
  const stack = 'Error: at 19:30:05 Zoë\n    at f (file:///Zoë/Tablehop.html#board:7:120)\ng@https://x/:8:2';
  app.queue.logFailure(Object.assign(new Error('Zoë'), { stack }));
  expect((await shell.answer()).trace).toBe('Error :7:120 :8:2');
});

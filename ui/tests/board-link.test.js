import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BoardWindows } from '../src/shells/browser/board-link';

let boards, port;
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', (_, take) => {
    port = { postMessage: vi.fn() };
    take({ source: { opener: window, closed: false }, data: { board: 'one' }, ports: [port] });
  });
  boards = new BoardWindows();
  boards.listen(vi.fn(), vi.fn());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function send(waitsForPaint) {
  const done = vi.fn();
  void boards.send(async () => ({ revision: 7 }), waitsForPaint).then(done);
  await vi.advanceTimersByTimeAsync(1);
  expect(port.postMessage).toHaveBeenCalledWith({ revision: 7 });
  return done;
}

test('an ordinary change waits for no board', async () => {
  expect(await send(false)).toHaveBeenCalled();
});

test('a rotation waits until the board has painted that very screen', async () => {
  const done = await send(true);
  for (const [revision, calls] of [
    [6, 0],
    [7, 1],
  ]) {
    port.onmessage({ data: { is: 'painted', revision } });
    await vi.advanceTimersByTimeAsync(1);
    expect(done).toHaveBeenCalledTimes(calls);
  }
});

test('a hidden board, which paints nothing, holds the leader up only briefly', async () => {
  const done = await send(true);
  await vi.advanceTimersByTimeAsync(250);
  expect(done).toHaveBeenCalled();
});

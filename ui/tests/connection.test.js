import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '../src/phone/connection.svelte';

// The sealing has tests of its own. Here the messages travel as JSON.
vi.mock('../src/phone/sealing', () => ({
  openSealed(open, { hello }, listener) {
    const receive = (bytes) => decode(bytes).forEach(listener.receive);
    const carrier = open(encode(hello), { receive, ended: listener.ended });
    return { send: (message) => carrier.send(encode(message)), close: carrier.close };
  },
}));

const encode = (value) => new TextEncoder().encode(JSON.stringify(value));
const decode = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

let sockets, requests, connection;

class TestSocket {
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(bytes) {
    this.sent.push(decode(bytes));
  }
  close() {}
  receive(message) {
    this.onmessage({ data: encode([message]).buffer });
  }
  welcome(now = Date.now()) {
    this.onopen();
    this.receive({ is: 'welcome', seat: 'token', now });
  }
}

beforeEach(() => {
  sockets = [];
  requests = [];
  vi.useFakeTimers();
  vi.stubGlobal('fetch', (path, { body }) => {
    return new Promise((resolve, fail) => {
      const answer = (text, status = 200) => {
        resolve({ ok: status < 300, text: async () => text, arrayBuffer: async () => encode(text).buffer });
        return vi.advanceTimersByTimeAsync(0);
      };
      requests.push({ path, body: body && decode(body), answer, fail });
    });
  });
  vi.stubGlobal('WebSocket', TestSocket);
  connection = new Connection();
  connection.start();
});
afterEach(() => vi.useRealTimers());

test('after a lost connection a move is sent again under its id, and a tap of the leader is not', async () => {
  sockets[0].welcome();
  const move = connection.ask({ ask: 'act' });
  const tap = connection.ask({ ask: 'lead' });
  sockets[0].onclose();
  vi.advanceTimersByTime(2000);
  sockets[1].welcome();

  expect(sockets[1].sent).toEqual([expect.objectContaining({ is: 'hello', seat: 'token' }), sockets[0].sent[1]]);
  expect(await tap).toEqual({ code: 'unanswered' });
  sockets[1].receive({ is: 'answer', id: sockets[1].sent[1].id, revision: 0, fault: null });
  expect(await move).toBeNull();
});

test('a socket that has gone silent is replaced, unless the link is no good', () => {
  sockets[0].welcome();
  vi.advanceTimersByTime(7500);
  expect(sockets).toHaveLength(2);
  sockets[1].receive({ is: 'unwelcome' });
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(2);
});

test("the countdown is moved into this phone's time", () => {
  sockets[0].welcome(Date.now() - 5000);
  expect(connection.inPhoneTime({ clock: { is: 'running', ends: 1000 } }).clock.ends).toBe(6000);
});

test("a leader's request is done only once its screen has come, and one that is too long is not sent", async () => {
  sockets[0].welcome();
  const show = (revision) => sockets[0].receive({ is: 'screen', screen: { role: 'helper', revision } });
  show(1);
  const done = vi.fn();
  connection.ask({ ask: 'enter' }).then(done);
  sockets[0].receive({ is: 'answer', id: sockets[0].sent[1].id, revision: 2, fault: null });
  await vi.advanceTimersByTimeAsync(0);
  expect(done).not.toHaveBeenCalled();
  show(2);
  await vi.advanceTimersByTimeAsync(0);
  expect(done).toHaveBeenCalledWith(null);

  expect(await connection.ask({ ask: 'app', text: 'é'.repeat(9000) })).toEqual({ code: 'too-long-for-phone' });
  expect(sockets[0].sent).toHaveLength(2);
});

const paths = () => requests.map(({ path }) => path);

async function welcomeByPolling() {
  await requests.at(-1).answer('name');
  await requests.at(-1).answer([{ is: 'welcome', seat: 'token', now: Date.now() }]);
}

test.each([
  ['is refused', () => sockets[0].onclose()],
  ['hangs', () => vi.advanceTimersByTime(3000)],
])('when the socket %s, the same messages go by plain requests, in order', async (_, fail) => {
  fail();
  expect(requests[0].body.is).toBe('hello');
  await welcomeByPolling();
  expect(connection.state).toBe('open');

  connection.ask({ ask: 'read' });
  connection.ask({ ask: 'act' });
  await vi.advanceTimersByTimeAsync(0);
  expect(paths().slice(2)).toEqual(['/polling/name/fetch', '/polling/name/send']);
  await requests[3].answer('');
  expect([3, 4].map((nth) => requests[nth].body.request.ask)).toEqual(['read', 'act']);

  // The move is lost on the way. The next connection sends both again.
  await requests[4].answer('', 410);
  await vi.advanceTimersByTimeAsync(1900);
  sockets[1].onclose();
  expect(paths().slice(5)).toEqual(['/polling/name/close', '/polling']);
  await welcomeByPolling();
  await requests.at(-1).answer('');
  expect(requests.slice(-2).map(({ body }) => body)).toEqual([requests[3].body, requests[4].body]);

  // Sockets have had their second chance.
  await requests.at(-1).answer('', 410);
  await vi.advanceTimersByTimeAsync(1900);
  expect([sockets.length, paths().at(-1)]).toEqual([2, '/polling']);
});

test('a laptop that answers in neither way is called unreachable, and is tried until it is back', async () => {
  for (let round = 0; round < 3; round++) {
    sockets.at(-1).onclose();
    await requests.at(-1).answer('', 502);
    expect(connection.state).toBe('unreachable');
    await vi.advanceTimersByTimeAsync(1900);
  }
  expect([sockets.length, requests.length]).toEqual([4, 3]);
  sockets[3].welcome();
  expect(connection.state).toBe('open');
});

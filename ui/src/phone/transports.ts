/** The two ways that messages travel between a phone and the laptop. Either ends for good when anything goes wrong. */

import type { FromPhone, ToPhone } from '../protocol';

export interface Transport {
  /** Sends a message. It may be called only once something has been received. */
  send(message: FromPhone): void;
  close(): void;
}

interface Listener {
  receive(message: ToPhone): void;
  /** Called when the transport has ended. That may happen more than once, and after `close`. */
  ended(): void;
}

type OpenTransport = (hello: FromPhone, listener: Listener) => Transport;

export const openSocket: OpenTransport = (hello, listener) => {
  let socket: WebSocket | undefined;
  const send = (message: FromPhone): void => socket?.send(JSON.stringify(message));
  try {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => send(hello);
    socket.onmessage = ({ data }) => listener.receive(JSON.parse(data) as ToPhone);
    socket.onclose = () => listener.ended();
  } catch {
    queueMicrotask(() => listener.ended());
  }
  return { send, close: () => socket?.close() };
};

/** Opens a transport of plain requests, which get through where Safari 26 or a proxy refuses a socket. */
export const openPolling: OpenTransport = (hello, listener) => {
  const abandoned = new AbortController();
  async function post(path: string, message?: FromPhone): Promise<Response> {
    const response = await fetch(path, {
      method: 'POST',
      body: JSON.stringify(message),
      signal: abandoned.signal,
      // Under the page's own policy, some browsers would not name the origin, which the laptop checks.
      referrerPolicy: 'same-origin',
    });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return response;
  }

  let address: string | undefined;
  async function fetchMessages(): Promise<never> {
    address = `/polling/${await (await post('/polling', hello)).text()}`;
    for (;;) {
      const messages = (await (await post(`${address}/fetch`)).json()) as ToPhone[];
      for (const message of messages) listener.receive(message);
    }
  }
  fetchMessages().catch(() => listener.ended());

  let sending: Promise<unknown> = Promise.resolve();
  return {
    send(message) {
      // Messages go one at a time, or they could overtake each other.
      sending = sending.then(() => post(`${address}/send`, message));
      sending.catch(() => listener.ended());
    },
    close() {
      if (abandoned.signal.aborted) return;
      abandoned.abort();
      if (!address) return;
      fetch(`${address}/close`, { method: 'POST', keepalive: true, referrerPolicy: 'same-origin' }).catch(() => {});
    },
  };
};

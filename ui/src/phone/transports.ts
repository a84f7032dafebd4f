/** The two ways that messages travel between a phone and the laptop. Either ends for good when anything goes wrong. */

export interface Transport<Message = Uint8Array> {
  /** Sends a message. It may be called only once something has been received. */
  send(message: Message): void;
  close(): void;
}

export interface Listener<Message = Uint8Array> {
  receive(message: Message): void;
  /** Called when the transport has ended. That may happen more than once, and after `close`. */
  ended(): void;
}

export type OpenTransport = (opening: Uint8Array, listener: Listener) => Transport;

export const openSocket: OpenTransport = (opening, listener) => {
  let socket: WebSocket | undefined;
  const send = (message: Uint8Array): void => socket?.send(message.slice());
  try {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => send(opening);
    socket.onmessage = ({ data }) => listener.receive(new Uint8Array(data as ArrayBuffer));
    socket.onclose = () => listener.ended();
  } catch {
    queueMicrotask(() => listener.ended());
  }
  return { send, close: () => socket?.close() };
};

/** Opens a transport of plain requests, which get through where Safari 26 or a proxy refuses a socket. */
export const openPolling: OpenTransport = (opening, listener) => {
  const abandoned = new AbortController();
  async function post(path: string, message?: Uint8Array): Promise<Response> {
    const response = await fetch(path, {
      method: 'POST',
      body: message?.slice(),
      signal: abandoned.signal,
      // Under the page's own policy, some browsers would not name the origin, which the laptop checks.
      referrerPolicy: 'same-origin',
    });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return response;
  }

  let address: string | undefined;
  async function fetchMessages(): Promise<never> {
    address = `/polling/${await (await post('/polling', opening)).text()}`;
    for (;;) {
      const response = await post(`${address}/fetch`);
      listener.receive(new Uint8Array(await response.arrayBuffer()));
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

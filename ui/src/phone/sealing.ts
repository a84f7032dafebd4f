/** Seals the messages between a phone and the laptop. `crates/phones/src/sealing.rs` describes how they travel. */

import type { FromPhone, ToPhone } from '../protocol';
import { Handshake, type CipherState, type Session } from './noise';
import type { Listener, OpenTransport, Transport } from './transports';

/** Every message is padded to a multiple of this, so that its length does not tell one name or card from another. */
const PADDING = 256;
const SPACE = 0x20;

export interface Greeting {
  /** The laptop's public key. A TV at the bare address has none, nor has a link from version 0.1.0. */
  key: string | undefined;
  /** The first message. It holds the tokens, and so is sent only to a laptop that has the key. */
  hello: FromPhone;
}

export type SealedTransport = Transport<FromPhone>;

export function openSealed(
  open: OpenTransport,
  { key, hello }: Greeting,
  listener: Listener<ToPhone>,
): SealedTransport {
  const handshake = new Handshake();
  const decoder = new TextDecoder();
  let session: Session | undefined;
  let unfinishedLine = '';
  let isBroken = false;

  function send(message: FromPhone): void {
    if (session) carrier.send(session.sending.encrypt(padded(JSON.stringify(message))));
  }

  function finishHandshake(answer: Uint8Array): ToPhone[] {
    const offered = handshake.finish(answer);
    // Another key means another event, or another computer.
    if (key !== undefined && key !== base64Url(offered.responderKey)) return [{ is: 'unwelcome' }];
    session = offered;
    send(hello);
    return [];
  }

  function unseal(record: Uint8Array, cipher: CipherState): ToPhone[] {
    const lines = (unfinishedLine + decoder.decode(cipher.decrypt(record), { stream: true })).split('\n');
    unfinishedLine = lines.pop() ?? '';
    return lines.map((line) => JSON.parse(line) as ToPhone);
  }

  function receive(bytes: Uint8Array): void {
    if (isBroken) return;
    let messages: ToPhone[];
    try {
      messages = records(bytes).flatMap((record) =>
        session ? unseal(record, session.receiving) : finishHandshake(record),
      );
    } catch {
      isBroken = true;
      return listener.ended();
    }
    for (const message of messages) listener.receive(message);
  }

  const carrier = open(handshake.open(), { receive, ended: () => listener.ended() });
  return { send, close: () => carrier.close() };
}

function padded(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  const result = new Uint8Array(Math.ceil(bytes.length / PADDING) * PADDING).fill(SPACE);
  result.set(bytes);
  return result;
}

/** Cuts what has arrived into its records, each of which follows its length in two bytes. */
function records(bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const found = [];
  for (let start = 0; start < bytes.length;) {
    const end = start + 2 + view.getUint16(start);
    found.push(bytes.subarray(start + 2, end));
    start = end;
  }
  return found;
}

function base64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

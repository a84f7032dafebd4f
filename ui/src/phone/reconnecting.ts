/** Keeps a sealed transport to the laptop open, and replaces one that fails or falls silent. */

import type { FromPhone, ToPhone } from '../protocol';
import { openSealed, type Greeting, type SealedTransport } from './sealing';
import { openPolling, openSocket } from './transports';

const HEARTBEAT = 2500;
const SILENCE = 7000;
/** How long a first socket may take. A refused one may hang, and on a local network a good one answers at once. */
const FOR_AN_UNTRIED_SOCKET = 3000;
/** How often a socket is tried before polling is preferred. It can be slow once, as when a hall scans the code. */
const CHANCES_FOR_SOCKETS = 2;
const RETRY = 1200;

interface Owner {
  greeting(): Greeting;
  receive(message: ToPhone): void;
  /** Called when the connection is lost. With `isUnreachable`, both transports have been tried in vain. */
  lost(isUnreachable: boolean): void;
}

export class Reconnecting {
  #transport: SealedTransport | undefined;
  #hasSocketWorked = false;
  /** How often polling has had to stand in. */
  #timesPolled = 0;
  /** The failures since a connection last worked. The preferred transport is tried first, and then the other. */
  #failures = 0;
  #heard = 0;
  #hasAnswered = false;
  #isStopped = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly owner: Owner) {}

  start(): void {
    this.#connect();
    setInterval(() => this.#check(), HEARTBEAT);
    // A locked phone loses its socket without being told.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.#check();
    });
    addEventListener('online', () => this.#transport && this.#replace());
    addEventListener('pagehide', () => this.#transport?.close());
  }

  stop(): void {
    this.#isStopped = true;
    this.#drop();
  }

  send(message: FromPhone): void {
    if (this.#hasAnswered) this.#transport?.send(message);
  }

  #check(): void {
    if (this.#transport && Date.now() - this.#heard > SILENCE) this.#replace();
    else this.send({ is: 'ping' });
  }

  #drop(): void {
    clearTimeout(this.#retry);
    this.#transport?.close();
    this.#transport = undefined;
  }

  /** Replaces the transport. A `pause` keeps a room of phones from flooding a laptop that is down. */
  #replace({ pause } = { pause: false }): void {
    this.#failures = this.#hasAnswered ? 0 : this.#failures + 1;
    this.#drop();
    this.owner.lost(this.#failures >= 2);
    const isOthersTurn = this.#failures % 2 === 1;
    if (pause && !isOthersTurn) this.#retry = setTimeout(() => this.#connect(), RETRY * (0.5 + Math.random()));
    else this.#connect();
  }

  #connect(): void {
    if (this.#isStopped) return;
    const prefersSocket = this.#hasSocketWorked || this.#timesPolled < CHANCES_FOR_SOCKETS;
    const isSocket = prefersSocket === (this.#failures % 2 === 0);
    const open = isSocket ? openSocket : openPolling;
    this.#heard = Date.now();
    this.#hasAnswered = false;
    const transport = openSealed(open, this.owner.greeting(), {
      receive: (message) => {
        if (transport !== this.#transport) return;
        this.#heard = Date.now();
        if (isSocket) this.#hasSocketWorked = true;
        else if (!this.#hasAnswered) this.#timesPolled++;
        this.#hasAnswered = true;
        this.owner.receive(message);
      },
      ended: () => transport === this.#transport && this.#replace({ pause: true }),
    });
    this.#transport = transport;
    if (isSocket && !this.#hasSocketWorked) {
      setTimeout(() => {
        if (transport === this.#transport && !this.#hasAnswered) this.#replace();
      }, FOR_AN_UNTRIED_SOCKET);
    }
  }
}

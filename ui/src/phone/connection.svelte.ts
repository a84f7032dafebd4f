/** A phone's link to the laptop. It finds its way back by itself, and sends again what was not answered. */

import { createContext } from 'svelte';
import type {
  Answer,
  BoardScreen,
  Fault,
  FromPhone,
  Look,
  Rings,
  Messages,
  PhoneRequest,
  PhoneScreen,
  ToPhone,
} from '../protocol';
import { Wording } from '../wording/say';
import { recall, remember } from '../memory';
import { Reconnecting } from './reconnecting';

/** The requests that are safe to send however late, as they say what they are about. A leader's taps are not. */
const RESENDABLE: PhoneRequest['ask'][] = ['join', 'read', 'act'];
/** The most bytes in one message. The server closes a connection that sends more. */
const LARGEST_MESSAGE = 16 * 1024;

type Settle = (answer: Answer) => void;

const fragmentOf = (link: string): string => link.slice(link.indexOf('#'));
const refusal = (fault: Fault): Answer => ({ revision: 0, reply: null, fault });

export class Connection {
  screen = $state.raw<PhoneScreen>();
  messages = $state.raw<Messages>();
  look = $state<Look>();
  rings = $state.raw<Rings>();
  state = $state<'connecting' | 'unreachable' | 'open' | 'unwelcome'>('connecting');
  /** Counts the connections that have brought a screen. When it rises, it is time to send what was held back. */
  arrivals = $state(0);
  readonly wording = new Wording();
  /** How far this phone's clock is ahead of the laptop's. */
  ahead = $state(0);

  readonly #laptop = new Reconnecting({
    greeting: () => {
      const [link = '', key] = this.#link.slice(1).split('.');
      return { key, hello: { is: 'hello', link, seat: this.#seat } };
    },
    receive: (message) => this.#take(message),
    lost: (isUnreachable) => this.#noteLost(isUnreachable),
  });
  #seat = recall<string>('seat');
  #link = location.hash;
  #hasScreen = false;
  #unanswered: { id: string; request: PhoneRequest; settle: Settle }[] = [];
  /** The answers that wait for the screen which shows what their request did. */
  #unshown: { answer: Answer; settle: Settle }[] = [];

  start(): void {
    this.#laptop.start();
    addEventListener('hashchange', () => {
      if (location.hash !== this.#link) location.reload();
    });
  }

  #take(message: ToPhone): void {
    if (message.is === 'welcome') {
      this.#seat = message.seat;
      this.state = 'open';
      this.ahead = Date.now() - message.now;
      for (const { id, request } of this.#unanswered) this.#send({ is: 'ask', id, request });
    } else if (message.is === 'unwelcome') {
      this.#laptop.stop();
      this.state = 'unwelcome';
      this.screen = undefined;
    } else if (message.is === 'words') {
      this.wording.add(message.wording);
      this.messages = message.messages;
    } else if (message.is === 'screen') {
      this.screen = message.screen;
      this.look = message.look;
      this.rings = message.rings;
      if (!this.#hasScreen) this.arrivals++;
      this.#hasScreen = true;
      this.#keepTokens(message.screen);
      this.#settleShown();
    } else if (message.is === 'answer') {
      const asked = this.#unanswered.find(({ id }) => id === message.id);
      this.#unanswered = this.#unanswered.filter((other) => other !== asked);
      if (asked) this.#unshown.push({ answer: message, settle: asked.settle });
      this.#settleShown();
    }
  }

  #keepTokens(screen: PhoneScreen): void {
    // The seat is kept only once the phone has joined, or a second scan of the code would lose the first one's seat.
    if (screen.role === 'seat' && screen.name) remember('seat', this.#seat);
    if (screen.role === 'pairing' && screen.link) location.replace(fragmentOf(screen.link));
    // A leader who replaces their own link goes on with the new one.
    const own = screen.role === 'leader' && screen.app.room?.links.find(({ kind }) => kind === 'leader');
    if (own && !own.url.endsWith(this.#link)) {
      this.#link = fragmentOf(own.url);
      history.replaceState(history.state, '', this.#link);
    }
  }

  #settleShown(): void {
    const shown = this.state === 'open' && this.screen && 'revision' in this.screen ? this.screen.revision : Infinity;
    for (const waiting of this.#unshown.splice(0)) {
      if (waiting.answer.fault || waiting.answer.revision <= shown) waiting.settle(waiting.answer);
      else this.#unshown.push(waiting);
    }
  }

  #noteLost(isUnreachable: boolean): void {
    this.#hasScreen = false;
    this.state = isUnreachable ? 'unreachable' : 'connecting';
    this.#drop(({ ask }) => !RESENDABLE.includes(ask));
    this.#settleShown();
  }

  #drop(unwanted: (request: PhoneRequest) => boolean): void {
    for (const { request, settle } of this.#unanswered) if (unwanted(request)) settle(refusal({ code: 'unanswered' }));
    this.#unanswered = this.#unanswered.filter(({ request }) => !unwanted(request));
  }

  #send(message: FromPhone): void {
    if (this.state === 'open') this.#laptop.send(message);
  }

  /** Sends a request. With the laptop out of reach, one that is safe to send late waits, and any other is refused. */
  async request(request: PhoneRequest): Promise<Answer> {
    // `randomUUID` needs HTTPS.
    const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
    const message: FromPhone = { is: 'ask', id, request };
    if (new Blob([JSON.stringify(message)]).size > LARGEST_MESSAGE) return refusal({ code: 'too-long-for-phone' });
    if (this.state !== 'open') {
      if (!RESENDABLE.includes(request.ask)) return refusal({ code: 'unanswered' });
      this.#drop(({ ask }) => ask === request.ask);
    }
    this.#send(message);
    return new Promise((settle) => this.#unanswered.push({ id, request, settle }));
  }

  async ask(request: PhoneRequest): Promise<Fault | null> {
    return (await this.request(request)).fault;
  }

  /** The board with its countdown and bell in this phone's time. */
  inPhoneTime(board: BoardScreen): BoardScreen {
    const { clock, rung_at } = board;
    return {
      ...board,
      clock: clock.is === 'running' ? { ...clock, ends: clock.ends + this.ahead } : clock,
      rung_at: rung_at && rung_at + this.ahead,
    };
  }
}

export const [getConnection, setConnection] = createContext<Connection>();

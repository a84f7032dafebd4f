/** The leader's shell on their link: the laptop's open event, over the phones' connection. */

import type { Connection } from './connection.svelte';
import { keepField, recallFields } from './stored-fields';
import type { Answer, Evening, LeaderScreen, PhoneScreen, Request, Update } from '../protocol';
import type { Shell } from '../shell';

export class LinkShell implements Shell {
  readonly variants = [];
  readonly phones = null;
  readonly storage = null;
  readonly computer = null;
  readonly keepField = keepField;
  readonly #connection: Connection;
  #show: ((update: Update<LeaderScreen>) => void) | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Takes no system language, as the link speaks the event's language whatever the phone's is. */
  async watch(show: (update: Update<LeaderScreen>) => void): Promise<void> {
    this.#show = show;
  }

  /**
   * Shows a new screen. It needs no wording or revision, as the connection holds the wording, and holds each answer
   * back until its screen has come.
   */
  take({ app }: Extract<PhoneScreen, { role: 'leader' }>): void {
    const open = app.open && {
      ...app.open,
      evening: this.#inPhoneTime(app.open.evening),
      fields: recallFields(app.open.identity),
    };
    const screen = { ...app, open, board: this.#connection.inPhoneTime(app.board) };
    this.#show?.({ revision: 0, wording: [], screen });
  }

  #inPhoneTime(evening: Evening): Evening {
    return { ...evening, due: evening.due && evening.due + this.#connection.ahead };
  }

  async request(request: Request): Promise<Answer> {
    return { ...(await this.#connection.request({ ask: 'app', request })), revision: 0 };
  }
}

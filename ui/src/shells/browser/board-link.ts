/**
 * The board's window is this same page, opened with `#board`. It starts no core and opens no storage. It hands its
 * opener a port. All that ever comes through that is the board's screen, and all that goes back is a `Report`.
 */

import type { BoardScreen, Fault, Update } from '../../protocol';
import type { BoardShell } from '../../shell';
import { fillScreen } from './screen';

export const BOARD_HASH = '#board';
/** How often the board says that it is there, since the leader's page forgets it when it is reloaded. */
const CALL_EVERY = 500;
/** How long the leader's page waits for the board to paint, since a hidden board paints nothing. */
const LONGEST_WAIT_FOR_PAINT = 250;

type Report = { is: 'painted'; revision: number } | { is: 'failed'; trace: string } | { is: 'key'; key: string };

/** The leader's side of the link, which opens the board's window and sends it screens. */
export class BoardWindows {
  onKey: ((key: string) => void) | undefined;
  #onPainted: ((revision: number) => void) | undefined;
  #board: { id: string; window: Window; port: MessagePort; isNew: boolean } | undefined;

  listen(onNewBoard: () => void, onFailed: (trace: string) => void): void {
    addEventListener('message', ({ source, data, ports: [port] }) => {
      const sender = source as Window | null;
      const isOurs = sender?.opener === window && typeof data?.board === 'string';
      if (!isOurs || !port || data.board === this.#board?.id) return port?.close();
      this.#board = { id: data.board, window: sender, port, isNew: true };
      port.onmessage = ({ data: report }: MessageEvent<Report>) => {
        if (report.is === 'painted') this.#onPainted?.(report.revision);
        else if (report.is === 'key') this.onKey?.(report.key);
        else onFailed(report.trace);
      };
      onNewBoard();
    });
  }

  async open(): Promise<void> {
    if (this.#board && !this.#board.window.closed) return this.#board.window.focus();
    const opened = window.open(new URL(BOARD_HASH, location.href), 'tablehop-board', 'popup,width=1024,height=640');
    if (!opened) throw { code: 'window-blocked' } satisfies Fault;
  }

  async send(update: (isNew: boolean) => Promise<Update<BoardScreen>>, waitsForPaint: boolean): Promise<void> {
    const board = this.#board;
    if (!board || board.window.closed) return;
    const sent = await update(board.isNew);
    board.port.postMessage(sent);
    board.isNew = false;
    if (!waitsForPaint) return;
    await new Promise<void>((goOn) => {
      this.#onPainted = (revision) => revision === sent.revision && goOn();
      setTimeout(goOn, LONGEST_WAIT_FOR_PAINT);
    });
  }
}

/** The port that the latest screen came through. */
let toLeader: MessagePort | undefined;

export const boardShell: BoardShell = {
  async watch(show) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const call = (): void => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        toLeader = port1;
        show(data);
      };
      // A page from a file has no origin to name. The call holds nothing but the port.
      window.opener?.postMessage({ board: id }, '*', [port2]);
    };
    call();
    setInterval(call, CALL_EVERY);
  },
  painted: async (revision) => toLeader?.postMessage({ is: 'painted', revision } satisfies Report),
  logFailure: async (trace) => toLeader?.postMessage({ is: 'failed', trace } satisfies Report),
  passKey: async (key) => toLeader?.postMessage({ is: 'key', key } satisfies Report),
  fillScreen,
};

/** The one module that knows it is inside Tauri. */

import { Channel, invoke } from '@tauri-apps/api/core';
import { listen, TauriEvent } from '@tauri-apps/api/event';
import PdfWorker from 'pdfjs-dist/legacy/build/pdf.worker.mjs?worker';
import type { LeaderScreen, Update } from '../protocol';
import type { BoardShell, ComputerShell, Shell } from '../shell';

const LEADER = { kind: 'Webview', label: 'leader' } as const;

const computer: ComputerShell = {
  preview: (order) => invoke('preview', { order }),
  loadPdfLibrary: () => import('pdfjs-dist/legacy/build/pdf.mjs'),
  startPdfWorker: async () => new PdfWorker(),
  openMade: (path, folder = false) => invoke('open_made', { path, folder }),
  mayOpenWindow: () => true,
  openBoard: () => invoke('open_board'),
  async onBoardKey(take) {
    await listen<string>('board-key', ({ payload }) => take(payload), { target: LEADER });
  },
  loadManual: async () => (await import('virtual:manual')).default,
  openLog: () => invoke('open_log'),
  pick: (wanted) => invoke('pick', { wanted }),
  async onFileDropped(take) {
    await listen<{ paths: string[] }>(
      TauriEvent.DRAG_DROP,
      ({ payload }) => payload.paths[0] && take(payload.paths[0]),
      { target: LEADER },
    );
  },
  fillScreen: () => invoke('fill_screen'),
};

export const desktop: Shell = {
  variants: [],
  phones: { addresses: () => invoke('addresses'), serve: (address) => invoke('serve', { address }) },
  storage: null,
  computer,
  async watch(show, systemLanguage) {
    // The first screen is the answer itself, which saves two trips. The next may overtake it, and then waits.
    const channel = new Channel<Update<LeaderScreen>>((update) => void first.then(() => show(update)));
    const first = invoke<Update<LeaderScreen>>('watch_leader', { channel, systemLanguage }).then(show);
    await first;
  },
  request: (request) => invoke('request', { request }),
  keepField: (event, name, value) => invoke('keep_field', { event, name, value }),
};

export const desktopBoard: BoardShell = {
  watch: (show) => invoke('watch_board', { channel: new Channel(show) }),
  painted: (revision) => invoke('board_painted', { revision }),
  logFailure: (trace) => invoke('board_failed', { trace }),
  passKey: (key) => invoke('board_key', { key }),
  fillScreen: (on) => invoke('fill_screen', { on }),
};

/** All that the screens need of the program around them. No screen knows which program that is. */

import type { KeepField } from './kept-fields.svelte';
import type { Manual } from './manual';
import type { Address, Answer, BoardScreen, LeaderScreen, PrintJob, Request, Update } from './protocol';

/** pdf.js in its legacy build, which runs in the older WebKit of a Mac that is not up to date. */
export type PdfLibrary = typeof import('pdfjs-dist/legacy/build/pdf.mjs');

/** What the leader is asked to pick. The last two are folders: of the leader's own messages, and one to write into. */
export type Picked = 'roster' | 'event' | 'setup' | 'wording' | 'destination';

/** The program around the leader's window. A call that makes, opens or serves something rejects with a `Fault`. */
export interface Shell {
  /** The variants of messages that this shell prefers. A message `ID--VARIANT` is used in place of `ID`. */
  readonly variants: string[];
  /** The server for phones, or null where phones cannot be served. */
  readonly phones: PhoneServer | null;
  /** The browser's storage, or null where events are files that the leader can see. */
  readonly storage: StorageShell | null;
  /** The computer's files and windows, or null on the leader's link, which reaches the open event and nothing else. */
  readonly computer: ComputerShell | null;

  /** Has `show` called with every new screen. The app speaks the system's language until the leader chooses one. */
  watch(show: (update: Update<LeaderScreen>) => void, systemLanguage: string): Promise<void>;
  request(request: Request): Promise<Answer>;
  keepField: KeepField;
}

/** The shell's computer, for a control that is shown only where there is one. */
export function computerOf({ computer }: Shell): ComputerShell {
  if (!computer) throw new Error('this shell reaches no files or windows');
  return computer;
}

/** The files and windows of the computer that holds the event. */
export interface ComputerShell {
  preview(order: PrintJob): Promise<ArrayBuffer>;
  loadPdfLibrary(): Promise<PdfLibrary>;
  /** Starts a worker that runs pdf.js's own script. */
  startPdfWorker(): Promise<Worker>;
  openMade(path: string, folder?: boolean): Promise<void>;
  /** Whether a window can be opened now. A browser allows that only just after a click or a key. */
  mayOpenWindow(): boolean;
  openBoard(): Promise<void>;
  /** Has `take` called with each key that the board's window passes on. */
  onBoardKey(take: (key: string) => void): Promise<void>;
  loadManual(): Promise<Manual>;
  openLog(): Promise<void>;
  pick(wanted: Picked): Promise<string | null>;
  onFileDropped(take: (path: string) => void): Promise<void>;
  fillScreen(): Promise<void>;
}

export interface PhoneServer {
  /** The computer's addresses, with the one that phones are likeliest to reach first. */
  addresses(): Promise<Address[]>;
  /** Turns the phones on at this address, or with none, off. */
  serve(address: string | null): Promise<void>;
}

/**
 * How safely a browser keeps events. Storage that is `lost` does not answer just now, and still has them. If it is `off`
 * (refused or given up on), they last as long as the page.
 */
export type StorageState = 'lasting' | 'not-lasting' | 'full' | 'lost' | 'off';

/** A file that is made, and that the browser gives out only during a tap. */
export interface WaitingFile {
  readonly name: string;
  /** Whether a tap has been tried in vain. */
  readonly hasFailed: boolean;
  handOver(): Promise<void>;
  drop(): void;
}

/** The site on an iPhone or iPad, where its icon on the Home Screen and the browser each have a storage of their own. */
export interface HomeScreen {
  readonly isOpenedFromIcon: boolean;
  /** Whether the site is kept for use with no network, which is reactive. */
  readonly worksOffline: boolean;
}

export interface StorageShell {
  /** The storage's present state, which is reactive. */
  readonly state: StorageState;
  /** The file that waits for a tap, which is reactive. */
  readonly waitingFile: WaitingFile | null;
  readonly homeScreen: HomeScreen | null;
  saveCopy(event: string): Promise<void>;
  /** Whether the browser's own files may still hold this event's names once they are forgotten or deleted. */
  mayKeepTraces(event: string): boolean;
}

export interface BoardShell {
  watch(show: (update: Update<BoardScreen>) => void): Promise<void>;
  painted(revision: number): Promise<void>;
  logFailure(trace: string): Promise<void>;
  /** Passes a key that leads the evening on to the leader's window. */
  passKey(key: string): Promise<void>;
  /** Turns full screen on or off. Without `on`, it toggles. */
  fillScreen(on?: boolean): Promise<void>;
}

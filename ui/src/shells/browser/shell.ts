/** The leader's shell in a browser. */

import type { Manual } from '../../manual';
import type { Answer, Fault, LeaderScreen, PrintJob, Request, Update } from '../../protocol';
import type { ComputerShell, PdfLibrary, Picked, Shell, StorageShell } from '../../shell';
import { BoardWindows } from './board-link';
import { replacing, type Changes, type FileSet } from './files';
import { homeScreen } from './home-screen.svelte';
import { bytesOf, chooseFiles, onFileDropped } from './incoming-files';
import { readLog } from './log';
import { OutgoingFiles } from './outgoing-files.svelte';
import { unpack } from './packed';
import { Printer, type Copy } from './printer';
import { fillScreen, keepAwake } from './screen';
import { answerOf, Session } from './session';
import { FileStorage } from './storage.svelte';

const WORDING_FOLDER = 'wording';
/** How often the storage is checked for other tabs' changes, in milliseconds. */
const POLL = 500;

export class BrowserShell implements Shell, ComputerShell {
  readonly variants = homeScreen?.isOpenedFromIcon ? ['home-screen', 'browser'] : ['browser'];
  readonly phones = null;
  readonly storage: StorageShell;
  readonly computer = this;
  readonly fillScreen = fillScreen;

  readonly #stored = new FileStorage();
  readonly #outgoing = new OutgoingFiles(homeScreen?.isOpenedFromIcon ?? false);
  readonly #boards = new BoardWindows();
  readonly #printer = new Printer();
  readonly #session = new Session(this.#stored, this.#stored.open(), this.#boards, (update) => this.#take(update));
  #show: ((update: Update<LeaderScreen>) => void) | undefined;
  #screen: LeaderScreen | undefined;
  #made: Changes = new Map();

  constructor() {
    const stored = this.#stored;
    const outgoing = this.#outgoing;
    this.storage = {
      get state() {
        return stored.state;
      },
      get waitingFile() {
        return outgoing.waiting;
      },
      homeScreen,
      saveCopy: (path) => this.#handOver(path, stored.files),
      mayKeepTraces: (path) => stored.mayKeepTraces(path),
    };
    addEventListener('beforeunload', (event) => {
      if (stored.state === 'off' && (this.#screen?.open || this.#screen?.events.length)) event.preventDefault();
    });
  }

  async watch(show: (update: Update<LeaderScreen>) => void, systemLanguage: string): Promise<void> {
    this.#show = show;
    this.#boards.listen(
      () => void this.#session.publish(),
      (trace) => void this.#session.changeQuietly((core) => core.boardFailed(trace)),
    );
    const poll = (): void => void this.#session.followOtherTabs().finally(() => setTimeout(poll, POLL));
    setTimeout(poll, POLL);
    await this.#session.request({ ask: 'hello', system_language: systemLanguage });
  }

  #take(update: Update<LeaderScreen>): void {
    const { open } = update.screen;
    if (open && !this.#screen?.open) this.#stored.askToLast();
    if (open?.identity !== this.#screen?.open?.identity) this.#outgoing.dropWaiting();
    keepAwake(open !== null && open.view.stage !== 'set-up');
    this.#screen = update.screen;
    this.#show?.(update);
  }

  async request(request: Request): Promise<Answer> {
    if (['print', 'report', 'export', 'save-setup'].includes(request.ask)) return this.#makeFiles(request);
    if (request.ask === 'count-pages') return this.#printer.answer(this.#copy, request);
    if (request.ask === 'copy-wording') {
      // Later requests do not wait for the share sheet to close.
      void this.#outgoing.handOver('Tablehop wording.zip', await this.#printer.wordingArchive());
      return answerOf({ is: 'done' });
    }
    if (request.ask === 'save-elsewhere' && this.#stored.cannotSave) {
      // The only other place is this page's memory.
      this.#stored.turnOff();
      return answerOf({ is: 'done' });
    }
    if (request.ask === 'forget' || request.ask === 'delete') this.#outgoing.dropWaiting();
    return this.#session.request(request);
  }

  get #copy(): Copy {
    return { files: this.#stored.files, event: this.#screen?.open?.path ?? '' };
  }

  async #makeFiles(request: Request): Promise<Answer> {
    const { answer, notes, made } = await this.#printer.makeFiles(this.#copy, request);
    this.#made = new Map([...this.#made, ...made]);
    await this.#session.change((core) => core.notePrinted(notes));
    return answerOf(answer.reply, answer.fault);
  }

  keepField(event: string, name: string, value: unknown): Promise<void> {
    return this.#session.changeQuietly((core) => core.keepField(event, name, value));
  }

  preview(order: PrintJob): Promise<ArrayBuffer> {
    return this.#printer.preview(this.#copy, order);
  }

  /** Runs pdf.js as a script, which the page's policy knows by its hash. The script leaves the library in a global. */
  async loadPdfLibrary(): Promise<PdfLibrary> {
    const text = await unpack('pdf-library', 'text/javascript').text();
    document.head.append(Object.assign(document.createElement('script'), { text }));
    return Reflect.get(globalThis, 'pdfjsLib') as PdfLibrary;
  }

  async startPdfWorker(): Promise<Worker> {
    return new Worker(URL.createObjectURL(await unpack('pdf-worker', 'text/javascript').blob()));
  }

  openMade(path: string): Promise<void> {
    return this.#handOver(path, this.#made);
  }

  /** Gives the leader a file. All go to one folder, so `Tablehop/EVENT (Tablehop)/players.pdf` becomes `EVENT players.pdf`. */
  async #handOver(path: string, from: Changes): Promise<void> {
    const bytes = from.get(path);
    if (!bytes) throw { code: 'file-missing', file: path, cause: '' } satisfies Fault;
    await this.#outgoing.handOver(path.slice(path.indexOf('/') + 1).replace(' (Tablehop)/', ' '), bytes);
  }

  mayOpenWindow(): boolean {
    return navigator.userActivation?.isActive ?? false;
  }

  async onBoardKey(take: (key: string) => void): Promise<void> {
    this.#boards.onKey = take;
  }

  openBoard(): Promise<void> {
    return this.#boards.open();
  }

  async loadManual(): Promise<Manual> {
    return (await import('virtual:manual')).default;
  }

  openLog(): Promise<void> {
    return this.#outgoing.handOver(
      'Tablehop log.txt',
      [`Tablehop ${this.#screen?.version} in ${navigator.userAgent}`, ...readLog()].join('\n'),
    );
  }

  async pick(wanted: Picked): Promise<string | null> {
    // A page cannot be given a folder to write to, and `request` makes do without one.
    if (wanted === 'destination') return this.#screen?.folder ?? null;
    const files = await chooseFiles(wanted === 'wording');
    if (!files[0]) return null;
    return wanted === 'wording' ? this.#keepWording(files) : this.#offer(files[0]);
  }

  async onFileDropped(take: (path: string) => void): Promise<void> {
    onFileDropped(async (file) => take(await this.#offer(file)));
  }

  /** Lets the app read a file, and gives its path. If the file is unreadable, the app will say that it is not there. */
  async #offer(file: File): Promise<string> {
    // The app's own folders have no dot in their names.
    const path = file.name.includes('.') ? file.name : `${file.name}.file`;
    const bytes = await bytesOf(file).catch(() => undefined);
    await this.#session.offer(new Map(bytes && [[path, bytes]]));
    return path;
  }

  async #keepWording(files: File[]): Promise<string> {
    const picked: FileSet = new Map();
    for (const file of files.filter(({ name }) => name.toLowerCase().endsWith('.ftl'))) {
      picked.set(file.webkitRelativePath.replace(/^[^/]*/, WORDING_FOLDER), await bytesOf(file));
    }
    const earlier = [...this.#stored.files.keys()].filter((path) => path.startsWith(`${WORDING_FOLDER}/`));
    const changes = replacing(earlier, picked);
    await this.#session.change((core) => core.load(changes), changes);
    return WORDING_FOLDER;
  }
}

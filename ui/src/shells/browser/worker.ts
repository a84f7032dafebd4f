/** The core, in a worker. It holds nothing that the page cannot give it again, so one that fails is just replaced. */

import { expose } from 'comlink';
import init, { Core, Files, startLog, wordingArchive } from 'tablehop-core';
import type { Answer, BoardScreen, Fault, LeaderScreen, PrintJob, Request, Update } from '../../protocol';
import type { Bytes, Changes, FileSet } from './files';

let files: Files;
let core: Core;
let seed: number | undefined;

const calls = {
  async init(wasm: WebAssembly.Module, writeToLog: (line: string) => void, givenSeed?: number): Promise<void> {
    seed = givenSeed;
    Object.assign(globalThis, { writeToLog: (line: string) => void writeToLog(line) });
    await init({ module_or_path: wasm });
    startLog();
  },

  /** Starts the app afresh, on these files alone. */
  start(stored: FileSet): void {
    core?.free();
    files?.free();
    files = new Files(seed);
    calls.load(stored);
    core = new Core(files);
  },

  load(changes: Changes): void {
    for (const [path, bytes] of changes) files.load(path, bytes);
  },

  takeChanges: (): Changes => new Map(files.takeChanged().map((path) => [path, files.read(path)])),
  request: (request: Request): Answer => JSON.parse(core.request(JSON.stringify(request))),
  makeFiles: (request: Request): { answer: Answer; notes: string } =>
    JSON.parse(core.makeFiles(JSON.stringify(request))),
  notePrinted: (notes: string): void => core.notePrinted(notes),
  keepField: (event: string, name: string, value: unknown): void => core.keepField(event, name, JSON.stringify(value)),
  boardFailed: (trace: string): void => core.boardFailed(trace),
  followOtherTab: (): void => core.followOtherTab(),
  leaderUpdate: (): Update<LeaderScreen> => JSON.parse(core.leaderUpdate()),
  boardUpdate: (isNew: boolean): Update<BoardScreen> => JSON.parse(core.boardUpdate(isNew)),
  wordingArchive,

  preview(order: PrintJob): Bytes | Fault {
    try {
      return core.preview(JSON.stringify(order));
    } catch (thrown) {
      if (typeof thrown === 'string') return JSON.parse(thrown);
      throw thrown;
    }
  },
};

export type CoreCalls = typeof calls;
expose(calls);

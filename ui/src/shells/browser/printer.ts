/** Makes PDFs, documents and spreadsheets in a worker of its own, from a copy of the event, so that nothing waits for them. */

import type { Answer, PrintJob, Request } from '../../protocol';
import { CoreWorker, type Core } from './core-worker';
import type { Bytes, Changes, FileSet } from './files';

export interface Copy {
  files: FileSet;
  /** The path of the open event. */
  event: string;
}

export class Printer {
  readonly #worker = new CoreWorker();

  #on<T>({ files, event }: Copy, work: (core: Core) => Promise<T>): Promise<T> {
    const isNeeded = (path: string): boolean => path === event || !path.endsWith('.tablehop');
    return this.#worker.run(async (core) => {
      await core.start(new Map([...files].filter(([path]) => isNeeded(path))));
      await core.request({ ask: 'open', path: event });
      return work(core);
    });
  }

  /** Makes the files that a request asks for. The `notes` are for the event to remember what was printed. */
  makeFiles(copy: Copy, request: Request): Promise<{ answer: Answer; notes: string; made: Changes }> {
    return this.#on(copy, async (core) => ({ ...(await core.makeFiles(request)), made: await core.takeChanges() }));
  }

  /** Answers a slow request that changes nothing. */
  answer(copy: Copy, request: Request): Promise<Answer> {
    return this.#on(copy, async (core) => ({ ...(await core.request(request)), revision: 0 }));
  }

  /** Makes a PDF for the preview, or rejects with a `Fault`. */
  async preview(copy: Copy, order: PrintJob): Promise<ArrayBuffer> {
    const outcome = await this.#on(copy, async (core) => core.preview(order));
    if ('code' in outcome) throw outcome;
    return outcome.buffer;
  }

  wordingArchive(): Promise<Bytes> {
    return this.#worker.run((core) => core.wordingArchive());
  }
}

/** The page's side of a worker that runs the core. */

import { proxy, wrap, type Remote } from 'comlink';
import { writeToLog } from './log';
import { unpack } from './packed';
import type { CoreCalls } from './worker';
import InlineWorker from './worker?worker&inline';

export type Core = Remote<CoreCalls>;

let wasm: Promise<WebAssembly.Module> | undefined;

/** Tests open the page with `?seed=1`, so that they get the same seats and cards in each run. */
function seedInAddress(): number | undefined {
  return Number(new URLSearchParams(location.search).get('seed')) || undefined;
}

export class CoreWorker {
  #worker: Worker | undefined;
  /** The started core. It is wrapped in an object, since a promise would take the proxy itself for another promise. */
  #started: Promise<{ core: Core }> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `prepare` is run on each new worker. */
  constructor(private readonly prepare?: (core: Core) => Promise<void>) {}

  /** Runs one piece of work at a time. A panic leaves the core unusable, so any error brings a new worker. */
  run<T>(work: (core: Core) => Promise<T>): Promise<T> {
    const turn = this.#queue.then(async () => work((await (this.#started ??= this.#start())).core));
    this.#queue = turn.catch(() => {
      this.#worker?.terminate();
      this.#started = undefined;
    });
    return turn;
  }

  async #start(): Promise<{ core: Core }> {
    this.#worker = new InlineWorker();
    const core = wrap<CoreCalls>(this.#worker);
    wasm ??= WebAssembly.compileStreaming(unpack('core', 'application/wasm'));
    await core.init(await wasm, proxy(writeToLog), seedInAddress());
    await this.prepare?.(core);
    return { core };
  }
}

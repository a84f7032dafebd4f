/** The app as one tab runs it. A change is stored before any window is shown it, and taken back if it cannot be. */

import type { Answer, Fault, LeaderScreen, Reply, Request, Update } from '../../protocol';
import type { BoardWindows } from './board-link';
import { CoreWorker, type Core } from './core-worker';
import { replacing, type Changes, type FileSet } from './files';
import { isQuotaError } from './storage-failures';
import type { FileStorage } from './storage.svelte';

/** An answer with no revision to wait for, since the windows have their screens before they get it. */
export function answerOf(reply: Reply | null, fault: Fault | null = null): Answer {
  return { revision: 0, reply, fault };
}

export class Session {
  readonly #worker = new CoreWorker((core) => this.#restart(core));
  #hello: Request | undefined;
  /** The file that the leader picked last. A roster holds more than names, and is never stored. */
  #picked: FileSet = new Map();

  constructor(
    private readonly storage: FileStorage,
    private readonly opened: Promise<void>,
    private readonly boards: BoardWindows,
    private readonly show: (update: Update<LeaderScreen>) => void,
  ) {}

  async request(request: Request): Promise<Answer> {
    if (request.ask === 'hello') this.#hello = request;
    const outcome = await this.#worker.run(async (core) => {
      const stored = await this.#store(core, () => core.request(request), new Map(), request.ask === 'forget');
      // After a rotation both windows have much to draw on one thread, and it is the board's that the room waits for.
      await this.#publish(core, { boardFirst: endsAGame(request) });
      return stored;
    });
    return 'code' in outcome ? answerOf(null, outcome) : answerOf(outcome.reply, outcome.fault);
  }

  /** Runs work, stores what it changed and shows the new screens. Gives a fault if the changes could not be stored. */
  change<T>(work: (core: Core) => Promise<T>, more: Changes = new Map()): Promise<T | Fault> {
    return this.#worker.run(async (core) => {
      const outcome = await this.#store(core, work, more);
      await this.#publish(core);
      return outcome;
    });
  }

  /** Runs and stores work that changes no screen. */
  async changeQuietly(work: (core: Core) => Promise<void>): Promise<void> {
    await this.#worker.run((core) => this.#store(core, work, new Map()));
  }

  async #store<T>(core: Core, work: (core: Core) => Promise<T>, more: Changes, erases = false): Promise<T | Fault> {
    for (;;) {
      const result = await work(core);
      const changes = new Map([...more, ...(await core.takeChanges())]);
      try {
        if (await this.storage.write(changes, { erases })) return result;
        await this.storage.read();
      } catch (error) {
        await this.#restart(core);
        return { code: isQuotaError(error) ? 'disk-full' : 'cannot-save', file: '', cause: String(error) };
      }
      await this.#restart(core);
      await this.#publish(core);
    }
  }

  /** Starts the app on the stored files, and goes back to where the leader was. */
  async #restart(core: Core): Promise<void> {
    await this.opened;
    await core.start(new Map([...this.storage.files, ...this.#picked]));
    for (const request of [this.#hello, history.state as Request | null]) {
      if (request) await core.request(request);
    }
  }

  async #publish(core: Core, { boardFirst = false } = {}): Promise<void> {
    await this.boards.send((isNew) => core.boardUpdate(isNew), boardFirst);
    const update = await core.leaderUpdate();
    // The history's state belongs to this tab, and outlasts a reload.
    const wayBack = requestLeadingTo(update.screen);
    const hasMoved = JSON.stringify(wayBack) !== JSON.stringify(history.state);
    if (hasMoved && !this.storage.isAwaited) history.replaceState(wayBack, '');
    this.show(update);
  }

  publish(): Promise<void> {
    return this.#worker.run((core) => this.#publish(core));
  }

  /** Shows what other tabs have stored, or the files themselves if the storage did not answer at the start. */
  followOtherTabs(): Promise<void> {
    return this.#worker.run(async (core) => {
      const { files: before, isAwaited } = this.storage;
      if (!(await this.storage.read().catch(() => false))) return;
      if (isAwaited) {
        await this.#restart(core);
      } else {
        await core.load(replacing(before.keys(), this.storage.files));
        await core.followOtherTab();
      }
      await this.#publish(core);
    });
  }

  /** Lets the app read these files, in place of those picked before. */
  offer(picked: FileSet): Promise<void> {
    const changes = replacing(this.#picked.keys(), picked);
    this.#picked = picked;
    return this.#worker.run((core) => core.load(changes));
  }
}

function endsAGame(request: Request): boolean {
  return request.ask === 'next' && request.from.is === 'game';
}

function requestLeadingTo({ open, play }: LeaderScreen): Request | null {
  if (open) return { ask: 'open', path: open.path };
  return play && { ask: 'play', request: { to: play.table ? 'resume' : 'choose' } };
}

/**
 * The app's files in IndexedDB, which every tab shares.
 *
 * Each write leaves a new stamp, and goes through only if the stamp is still the one that this tab last saw. Both happen
 * in one transaction, so no tab can write over what it has not read. Where events are in buckets of their own, no
 * transaction spans them, and a lock keeps other tabs out from the stamp until the bucket is written.
 *
 * A connection that is lost during a write leaves it open whether the write went through. So a stamp begins with the
 * name of its tab. That tab then knows its own write, unless another has written since, and does not make it twice.
 */

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { StorageState } from '../../shell';
import { EventBuckets, eventOf, eventsIn, filesOf } from './event-buckets';
import { eventsToMove, type EventsToMove } from './events-to-move';
import { noFiles, replacing, together, withChanges, type Bytes, type Changes, type FileSet } from './files';
import { isQuotaError, isStorageRefused, withReconnecting } from './storage-failures';

interface Stores extends DBSchema {
  files: { key: string; value: Bytes };
  /** `moved` lists the events that were in `files` before they had buckets. */
  notes: { key: 'stamp' | 'trial' | 'moved'; value: string | string[] | Bytes };
}

interface Backlog {
  changes: Changes;
  erases: boolean;
}

const BOTH = ['files', 'notes'] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Stores, typeof BOTH, Mode>;
/** The size of the write that tests for room, which is about what an event takes. */
const TRIAL_BYTES = 65_536;

export class FileStorage {
  /** The files as they were last read or written. Where the storage is off, these are all that there is. */
  files = noFiles();
  #hasFailedToWrite = false;
  /** What has changed while the storage was off. */
  #backlog: Backlog = { changes: noFiles(), erases: false };
  #trouble = $state<'full' | 'lost' | 'off' | null>(null);
  #isLasting = $state(false);
  readonly #tabName = crypto.getRandomValues(new Uint32Array(4)).join('-');
  #stampsMade = 0;
  /** The stamp that this tab last saw, or null until the storage has been read. */
  #stamp: unknown = null;
  readonly #buckets = EventBuckets.ofThisBrowser();
  #toMove: EventsToMove | null = null;
  /** The events that were among the shared files, whose traces no bucket takes away. */
  #moved: string[] = [];
  #database: Promise<IDBPDatabase<Stores>> | undefined;

  get state(): StorageState {
    return this.#trouble ?? (this.#isLasting ? 'lasting' : 'not-lasting');
  }

  get cannotSave(): boolean {
    return this.#hasFailedToWrite || this.#trouble === 'lost';
  }

  /** Reads the files. If that fails, and storage is not refused, a later `read` can still bring them. */
  async open(): Promise<void> {
    try {
      await this.read();
    } catch {
      if (isStorageRefused()) this.turnOff();
      return;
    }
    await Promise.all([this.#tryWriting(), this.#noteLasting(navigator.storage?.persisted?.())]);
  }

  /** Whether the files are still to come, since the storage has not yet answered. */
  get isAwaited(): boolean {
    return this.#stamp === null && this.#trouble !== 'off';
  }

  /** Lets changes pass that are not stored. Each one tries again to store them all. */
  turnOff(): void {
    this.#trouble = 'off';
  }

  /** Asks the browser to keep the storage. Firefox asks the leader, so this waits until there is an event to keep. */
  askToLast(): void {
    void this.#noteLasting(navigator.storage?.persist?.());
  }

  async #noteLasting(isLasting: Promise<boolean> | undefined): Promise<void> {
    const buckets = this.#buckets;
    const isAllLasting = isLasting?.then((is) => is && (!buckets || this.#alone(() => buckets.persist())));
    if (await isAllLasting?.catch(() => false)) this.#isLasting = true;
  }

  /** Finds out whether there is room. A browser's own estimate is made vague on purpose, so only a write tells. */
  async #tryWriting(): Promise<void> {
    try {
      const database = await this.#connect();
      await database.put('notes', crypto.getRandomValues(new Uint8Array(TRIAL_BYTES)), 'trial');
      await database.delete('notes', 'trial');
      if (this.#toMove) await this.#alone(() => this.#commit(noFiles(), this.files, false));
    } catch (error) {
      if (isQuotaError(error)) this.#trouble = 'full';
    }
  }

  #connect(): Promise<IDBPDatabase<Stores>> {
    this.#database ??= openDB<Stores>('tablehop', 1, {
      upgrade(database) {
        for (const store of BOTH) database.createObjectStore(store);
      },
    });
    return this.#database;
  }

  /** Runs `work` in one transaction, and waits until that is over. */
  async #transact<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    const transaction = (await this.#connect()).transaction(BOTH, mode, { durability: 'strict' });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  }

  #reliably<T>(work: () => Promise<T>): Promise<T> {
    return withReconnecting(work, () => this.#disconnect());
  }

  #disconnect(): void {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
    this.#buckets?.disconnect();
  }

  #alone<T>(work: () => Promise<T>): Promise<T> {
    return this.#buckets ? navigator.locks.request('tablehop-storage', work) : work();
  }

  mayKeepTraces(path: string): boolean {
    return !this.#buckets || this.#moved.includes(eventOf(path) ?? '');
  }

  /** Whether this stamp shows a write of another tab's that this one has not read. */
  #isUnread(stamp: unknown): boolean {
    return stamp !== undefined && stamp !== this.#stamp && !String(stamp).startsWith(`${this.#tabName}/`);
  }

  /** Takes in what other tabs have written, and says whether there was anything. */
  async read(): Promise<boolean> {
    if (this.#trouble === 'off') return false;
    try {
      const hasRead = await this.#reliably(() => this.#readIfChanged());
      if (this.#trouble === 'lost') this.#trouble = null;
      return hasRead;
    } catch (error) {
      if (this.state !== 'off') this.#trouble = isQuotaError(error) ? 'full' : 'lost';
      throw error;
    }
  }

  async #readIfChanged(): Promise<boolean> {
    const stamp = await this.#transact('readonly', (transaction) => transaction.objectStore('notes').get('stamp'));
    if (this.#stamp !== null && !this.#isUnread(stamp)) return false;
    await this.#alone(() => this.#readAll());
    return true;
  }

  async #readAll(): Promise<void> {
    const shared = noFiles();
    const stamp = await this.#transact('readonly', async (transaction) => {
      const notes = transaction.objectStore('notes');
      this.#moved = ((await notes.get('moved')) as string[] | undefined) ?? [];
      for await (const { key, value } of transaction.objectStore('files')) shared.set(key, value);
      return notes.get('stamp');
    });

    if (this.#buckets) {
      const inBuckets = await this.#buckets.read();
      this.#toMove = eventsToMove(shared, inBuckets);
      const toMove = this.#toMove?.files ?? noFiles();
      this.#moved.push(...eventsIn(toMove));
      this.files = together(filesOf(null, shared), inBuckets, toMove);
    } else {
      this.files = shared;
    }
    this.#stamp = stamp;
  }

  /**
   * Writes changes to the disk, or gives false if another tab has written first. With `erases`, what they replace is
   * gone from the disk, where the browser can do that.
   */
  async write(changes: Changes, { erases = false } = {}): Promise<boolean> {
    const files = withChanges(this.files, changes);
    if (changes.size && this.#trouble === 'off') {
      await this.#catchUp(changes, files, erases);
    } else if (changes.size) {
      try {
        if (!(await this.#reliably(() => this.#alone(() => this.#commit(changes, files, erases))))) return false;
      } catch (error) {
        this.#hasFailedToWrite = true;
        if (isQuotaError(error)) this.#trouble = 'full';
        throw error;
      }
      this.#hasFailedToWrite = false;
      this.#trouble = null;
    }
    this.files = files;
    return true;
  }

  /** Turns the storage on again if it takes the whole backlog. It stays off once another tab has written. */
  async #catchUp(latest: Changes, all: FileSet, latestErases: boolean): Promise<void> {
    const changes = together(this.#backlog.changes, latest);
    const erases = this.#backlog.erases || latestErases;
    this.#backlog = { changes, erases };
    try {
      if (!(await this.#alone(() => this.#commit(changes, all, erases)))) return;
    } catch {
      return this.#disconnect();
    }
    this.#backlog = { changes: noFiles(), erases: false };
    this.#hasFailedToWrite = false;
    this.#trouble = null;
  }

  async #commit(changes: Changes, all: FileSet, erases: boolean): Promise<boolean> {
    const buckets = this.#buckets;
    const stamp = `${this.#tabName}/${++this.#stampsMade}`;
    const written = await this.#transact('readwrite', async (transaction) => {
      const found = await transaction.objectStore('notes').get('stamp');
      if (this.#isUnread(found)) return null;

      // With no stamp, the storage is new or has been cleared under this tab. With one that this tab made and has not
      // seen, it holds a write that was taken to have failed. Either way, all is written anew.
      const store = transaction.objectStore('files');
      const isKnown = found !== undefined && found === this.#stamp && !this.#toMove;
      const toWrite = isKnown ? changes : together(changes, replacing(await store.getAllKeys(), all));
      // The stamp goes first, so that no file is written if the browser refuses it at once.
      const stamped = transaction.objectStore('notes').put(stamp, 'stamp');
      const shared = [...(buckets ? filesOf(null, toWrite) : toWrite)];
      const writes = shared.map(([path, bytes]) => (bytes ? store.put(bytes, path) : store.delete(path)));
      await Promise.all([stamped, ...writes]);
      return toWrite;
    });
    if (!written) return false;
    await buckets?.write(written, all, erases);
    this.#stamp = stamp;
    if (this.#toMove) await this.#dropMoved(this.#toMove);
    return true;
  }

  /** Takes the first release's events out of the shared files, once their buckets have them. */
  async #dropMoved({ oldPaths }: EventsToMove): Promise<void> {
    await this.#transact('readwrite', (transaction) => {
      const removals = oldPaths.map((path) => transaction.objectStore('files').delete(path));
      return Promise.all([transaction.objectStore('notes').put(this.#moved, 'moved'), ...removals]);
    });
    this.#toMove = null;
  }
}

/**
 * The app's files in IndexedDB, which every tab shares.
 *
 * Each write leaves a new stamp, and goes through only if the stamp is still the one that this tab last saw. Both happen
 * in one transaction, so no tab can write over what it has not read. Where events are in buckets of their own, no
 * transaction spans them, and a lock keeps other tabs out from the stamp until the bucket is written.
 */

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { StorageState } from '../../shell';
import { EventBuckets, eventOf, eventsIn, filesOf } from './event-buckets';
import { eventsToMove, type EventsToMove } from './events-to-move';
import { noFiles, together, withChanges, type Bytes, type Changes, type FileSet } from './files';

interface Stores extends DBSchema {
  files: { key: string; value: Bytes };
  /** `moved` lists the events that were in `files` before they had buckets. */
  notes: { key: 'stamp' | 'trial' | 'moved'; value: string | string[] | Bytes };
}

const BOTH = ['files', 'notes'] as const;
/** The size of the write that tests for room, which is about what an event takes. */
const TRIAL_BYTES = 65_536;

export class FileStorage {
  state = $state<StorageState>('not-lasting');
  /** The files as they were last read or written. Where the storage is off, these are all that there is. */
  files = noFiles();
  /** The stamp that this tab last saw, or null until the storage has been read. */
  #stamp: unknown = null;
  readonly #buckets = EventBuckets.ofThisBrowser();
  #toMove: EventsToMove | null = null;
  /** The events that were among the shared files, whose traces no bucket takes away. */
  #moved: string[] = [];
  #database: Promise<IDBPDatabase<Stores>> | undefined;

  async open(): Promise<void> {
    try {
      await this.read();
    } catch {
      return this.turnOff();
    }
    await Promise.all([this.#tryWriting(), this.#noteLasting(navigator.storage?.persisted?.())]);
  }

  turnOff(): void {
    this.state = 'off';
  }

  /** Asks the browser to keep the storage. Firefox asks the leader, so this waits until there is an event to keep. */
  askToLast(): void {
    void this.#noteLasting(navigator.storage?.persist?.());
  }

  async #noteLasting(isLasting: Promise<boolean> | undefined): Promise<void> {
    const buckets = this.#buckets;
    const isAllLasting = isLasting?.then((is) => is && (!buckets || this.#alone(() => buckets.persist())));
    if ((await isAllLasting?.catch(() => false)) && this.state === 'not-lasting') this.state = 'lasting';
  }

  /** Finds out whether there is room. A browser's own estimate is made vague on purpose, so only a write tells. */
  async #tryWriting(): Promise<void> {
    try {
      const database = await this.#connect();
      await database.put('notes', crypto.getRandomValues(new Uint8Array(TRIAL_BYTES)), 'trial');
      await database.delete('notes', 'trial');
      if (this.#toMove) await this.#alone(() => this.#commit(noFiles(), this.files, false));
    } catch {
      this.state = 'full';
    }
  }

  #connect(): Promise<IDBPDatabase<Stores>> {
    this.#database ??= openDB<Stores>('tablehop', 1, {
      upgrade(database) {
        for (const store of BOTH) database.createObjectStore(store);
      },
      terminated: () => (this.#database = undefined),
    });
    return this.#database;
  }

  #alone<T>(work: () => Promise<T>): Promise<T> {
    return this.#buckets ? navigator.locks.request('tablehop-storage', work) : work();
  }

  mayKeepTraces(path: string): boolean {
    return !this.#buckets || this.#moved.includes(eventOf(path) ?? '');
  }

  /** Takes in what other tabs have written, and says whether there was anything. */
  async read(): Promise<boolean> {
    if (this.state === 'off') return false;
    const stamp = await (await this.#connect()).get('notes', 'stamp');
    if (this.#stamp !== null && (stamp === undefined || stamp === this.#stamp)) return false;
    await this.#alone(() => this.#readAll());
    return true;
  }

  async #readAll(): Promise<void> {
    const transaction = (await this.#connect()).transaction(BOTH);
    const stamp = await transaction.objectStore('notes').get('stamp');
    this.#moved = ((await transaction.objectStore('notes').get('moved')) as string[] | undefined) ?? [];
    const shared = noFiles();
    for await (const { key, value } of transaction.objectStore('files')) shared.set(key, value);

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
    if (changes.size && this.state !== 'off') {
      try {
        if (!(await this.#alone(() => this.#commit(changes, files, erases)))) return false;
      } catch (error) {
        this.state = 'full';
        this.#database = undefined;
        throw error;
      }
      if (this.state === 'full') this.state = 'not-lasting';
    }
    this.files = files;
    return true;
  }

  async #commit(changes: Changes, all: FileSet, erases: boolean): Promise<boolean> {
    const buckets = this.#buckets;
    const transaction = (await this.#connect()).transaction(BOTH, 'readwrite', { durability: 'strict' });
    const found = await transaction.objectStore('notes').get('stamp');
    if (found !== undefined && found !== this.#stamp) return false;

    // With no stamp, the storage is new or has been cleared under this tab.
    const toWrite = found === undefined || this.#toMove ? together(changes, all) : changes;
    const store = transaction.objectStore('files');
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join('-');
    // The stamp goes first, so that no file is written if the browser refuses it at once.
    const stamped = transaction.objectStore('notes').put(stamp, 'stamp');
    const shared = [...(buckets ? filesOf(null, toWrite) : toWrite)];
    const writes = shared.map(([path, bytes]) => (bytes ? store.put(bytes, path) : store.delete(path)));
    await Promise.all([stamped, ...writes, transaction.done]);
    this.#stamp = stamp;
    await buckets?.write(toWrite, all, erases);
    if (this.#toMove) await this.#dropMoved(this.#toMove);
    return true;
  }

  /** Takes the first release's events out of the shared files, once their buckets have them. */
  async #dropMoved({ oldPaths }: EventsToMove): Promise<void> {
    const transaction = (await this.#connect()).transaction(BOTH, 'readwrite', { durability: 'strict' });
    const removals = oldPaths.map((path) => transaction.objectStore('files').delete(path));
    await Promise.all([transaction.objectStore('notes').put(this.#moved, 'moved'), ...removals, transaction.done]);
    this.#toMove = null;
  }
}

/**
 * Each event's files, in a Storage Bucket of its own.
 *
 * Chromium leaves a deleted or replaced value in its IndexedDB files, even after `deleteDatabase`. Deleting a bucket
 * does remove its files. So an event that is deleted loses its bucket, and one that forgets its names gets a new one.
 * The caller keeps other tabs out while it reads or writes.
 */

import { wrap, type DBSchema, type IDBPDatabase } from 'idb';
import { noFiles, type Bytes, type Changes, type FileSet } from './files';

/** The part of the Storage Buckets API that is used here. TypeScript's own declarations lack it. */
interface BucketManager {
  open(name: string, options: { durability: 'strict'; persisted: boolean }): Promise<Bucket>;
  keys(): Promise<string[]>;
  delete(name: string): Promise<void>;
}

interface Bucket {
  indexedDB: IDBFactory;
  persist(): Promise<boolean>;
}

interface Stores extends DBSchema {
  files: { key: string; value: Bytes };
}

interface Connection {
  database: IDBPDatabase<Stores>;
  /** Only held on to: once Chromium has collected this object as garbage, the database's transactions never end. */
  bucket: Bucket;
}

/** The start of a bucket's name. A rising number follows it, and then a random one, so that no name comes twice. */
const PREFIX = 'tablehop-event-';
const EVENT_OR_FILE_BESIDE_IT = /^(Tablehop\/[^/]*?)(?:\.tablehop| \(Tablehop\)\/[^/]*)$/;

/** The event that a file belongs to, as its path without the ending. Null for settings and wording. */
export function eventOf(path: string): string | null {
  return EVENT_OR_FILE_BESIDE_IT.exec(path)?.[1] ?? null;
}

export function filesOf<Value>(event: string | null, files: Map<string, Value>): Map<string, Value> {
  return new Map([...files].filter(([path]) => eventOf(path) === event));
}

export function eventsIn(files: Changes): Set<string> {
  return new Set([...files.keys()].map(eventOf).filter((event) => event !== null));
}

const numberOf = (bucket: string): number => parseInt(bucket.slice(PREFIX.length));

export class EventBuckets {
  readonly #manager: BucketManager;
  readonly #bucketOfEvent = new Map<string, string>();
  /** Buckets that are to go: those that are replaced, and new ones until their first write is confirmed. */
  readonly #unwanted = new Set<string>();
  readonly #connections = new Map<string, Connection>();

  /** This browser's buckets, or null if it has none. */
  static ofThisBrowser(): EventBuckets | null {
    const manager = Reflect.get(navigator, 'storageBuckets') as BucketManager | undefined;
    return manager && navigator.locks ? new EventBuckets(manager) : null;
  }

  private constructor(manager: BucketManager) {
    this.#manager = manager;
  }

  /** The names of the events' buckets, the oldest first. */
  async #names(): Promise<string[]> {
    const names = (await this.#manager.keys()).filter((name) => name.startsWith(PREFIX));
    return names.sort((a, b) => numberOf(a) - numberOf(b));
  }

  #open(name: string): Promise<Bucket> {
    return this.#manager.open(name, { durability: 'strict', persisted: true });
  }

  async #connect(name: string): Promise<IDBPDatabase<Stores>> {
    const known = this.#connections.get(name);
    if (known) return known.database;
    const bucket = await this.#open(name);
    const request = bucket.indexedDB.open('event', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('files');
    const database = (await wrap(request)) as IDBPDatabase<Stores>;
    this.#connections.set(name, { database, bucket });
    return database;
  }

  /** Closes every connection, so that the next read or write opens a new one. */
  disconnect(): void {
    for (const { database } of this.#connections.values()) database.close();
    this.#connections.clear();
  }

  async #delete(name: string): Promise<void> {
    this.#connections.get(name)?.database.close();
    this.#connections.delete(name);
    await this.#manager.delete(name);
  }

  async #filesIn(name: string): Promise<FileSet> {
    const files = noFiles();
    for await (const { key, value } of (await this.#connect(name)).transaction('files').store) files.set(key, value);
    return files;
  }

  /**
   * Reads every event's files. It deletes what a tab closed half way has left: empty buckets, and those with
   * successors.
   */
  async read(): Promise<FileSet> {
    const names = await this.#names();
    const buckets = await Promise.all(names.map(async (name) => ({ name, files: await this.#filesIn(name) })));
    const all = noFiles();
    this.#bucketOfEvent.clear();
    this.#unwanted.clear();
    for (const { name, files } of buckets.reverse()) {
      const [event] = eventsIn(files);
      if (event === undefined || this.#bucketOfEvent.has(event)) {
        await this.#delete(name);
      } else {
        this.#bucketOfEvent.set(event, name);
        for (const [path, bytes] of files) all.set(path, bytes);
      }
    }
    return all;
  }

  /** Writes the `changes`, after which the files are `all`. With `erases`, nothing is left of what they replace. */
  async write(changes: Changes, all: FileSet, erases: boolean): Promise<void> {
    for (const event of eventsIn(changes)) {
      const names = await this.#names();
      // The event may have no bucket any more, if the browser has cleared it under this tab.
      const old = names.find((name) => name === this.#bucketOfEvent.get(event));
      const files = filesOf(event, all);
      if (old && files.size && !erases) {
        await this.#put(old, filesOf(event, changes));
        continue;
      }
      if (files.size) {
        const number = Math.max(0, ...names.map(numberOf)) + 1;
        const name = `${PREFIX}${number}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
        this.#unwanted.add(name);
        await this.#put(name, files);
        this.#unwanted.delete(name);
        this.#bucketOfEvent.set(event, name);
      } else {
        this.#bucketOfEvent.delete(event);
      }
      if (old) this.#unwanted.add(old);
    }
    for (const name of this.#unwanted) await this.#delete(name);
    this.#unwanted.clear();
  }

  async #put(name: string, changes: Changes): Promise<void> {
    const { store, done } = (await this.#connect(name)).transaction('files', 'readwrite', { durability: 'strict' });
    await Promise.all([
      done,
      ...[...changes].map(([path, bytes]) => (bytes ? store.put(bytes, path) : store.delete(path))),
    ]);
  }

  /** Asks the browser to keep each bucket, which its promise to keep a site's storage does not cover. */
  async persist(): Promise<boolean> {
    const answers = await Promise.all((await this.#names()).map(async (name) => (await this.#open(name)).persist()));
    return !answers.includes(false);
  }
}

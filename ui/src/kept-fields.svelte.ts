/**
 * Whatever is typed or chosen and is not part of the event: half a column of counts, names not yet added, the kit's
 * ticks. A screen keeps such a thing here in place of `$state`, and it then outlasts a reload or a restart.
 */

import { SvelteMap } from 'svelte/reactivity';

/**
 * Stores one field of the event that has this identity. An object is laid over the stored one, entry by entry. Null
 * drops a field or an entry.
 */
export type KeepField = (event: string, name: string, value: unknown) => Promise<void>;

export interface Kept<Value> {
  current: Value;
}

/** Entries that are stored one by one, so that two tabs can each have their own. */
export interface KeptRecord<Value> {
  readonly current: Record<string, Value>;
  /** Sets these entries and leaves the others. Null drops an entry. */
  update(entries: Record<string, Value | null>): void;
}

export function withEntries<Value>(
  record: Record<string, Value>,
  entries: Record<string, Value | null>,
): Record<string, Value> {
  const all = Object.entries({ ...record, ...entries });
  return Object.fromEntries(all.filter((entry): entry is [string, Value] => entry[1] !== null));
}

export class KeptFields {
  readonly #values = new SvelteMap<string, unknown>();
  readonly #keep: KeepField;
  #event = '';
  #sending: Promise<unknown> = Promise.resolve();

  constructor(keep: KeepField) {
    this.#keep = keep;
  }

  /** Takes up an event's fields as they were stored. */
  resume(event: string, stored: Record<string, unknown>): void {
    this.#event = event;
    this.#values.clear();
    for (const [name, value] of Object.entries(stored)) this.#values.set(name, value);
  }

  /**
   * One field by name. Its value must be plain JSON, and is replaced, never changed in place. While the value is
   * `initial`, nothing is stored.
   */
  field<Value>(name: string, initial: Value): Kept<Value> {
    const get = (): Value => (this.#values.get(name) as Value | undefined) ?? initial;
    const set = (value: Value): void => this.#set(name, isSame(value, initial) ? null : value);
    return {
      get current() {
        return get();
      },
      set current(value) {
        set(value);
      },
    };
  }

  record<Value>(name: string): KeptRecord<Value> {
    const get = (): Record<string, Value> => (this.#values.get(name) as Record<string, Value> | undefined) ?? {};
    return {
      get current() {
        return get();
      },
      update: (entries) => {
        const record = withEntries(get(), entries);
        if (!isSame(record, get())) this.#set(name, record, entries);
      },
    };
  }

  #set(name: string, value: unknown, toStore = value): void {
    if (isSame(value, this.#values.get(name) ?? null)) return;
    this.#values.set(name, value);
    const event = this.#event;
    // Each call waits for the one before, since the app may take two calls in either order.
    const send = (): Promise<void> => this.#keep(event, name, toStore);
    this.#sending = this.#sending.then(send, send);
  }
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

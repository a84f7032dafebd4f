/** The first release kept its events among the shared files. Where there are buckets, they move into those. */

import { eventOf, eventsIn, filesOf } from './event-buckets';
import { noFiles, type FileSet } from './files';

export interface EventsToMove {
  /** The events' paths among the shared files. */
  oldPaths: string[];
  files: FileSet;
}

/** Finds the events to move, or null if there are none. One gets a number if the buckets have another of its name. */
export function eventsToMove(shared: FileSet, inBuckets: FileSet): EventsToMove | null {
  const files = noFiles();
  for (const event of eventsIn(shared)) {
    const content = String(shared.get(`${event}.tablehop`));
    const isTaken = (name: string): boolean => {
      const other = inBuckets.get(`${name}.tablehop`) ?? shared.get(`${name}.tablehop`);
      return other !== undefined && String(other) !== content;
    };
    let name = event;
    for (let number = 2; isTaken(name); number++) name = `${event} (${number})`;
    for (const [path, bytes] of filesOf(event, shared)) files.set(name + path.slice(event.length), bytes);
  }
  return files.size ? { oldPaths: [...shared.keys()].filter((path) => eventOf(path) !== null), files } : null;
}

export type Bytes = Uint8Array<ArrayBuffer>;
/** The bytes of files, by path. */
export type FileSet = Map<string, Bytes>;
/** Changes to files, by path. A path with no bytes has been removed. */
export type Changes = Map<string, Bytes | undefined>;

export const noFiles = (): FileSet => new Map();

export function withChanges(files: FileSet, changes: Changes): FileSet {
  const changed = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) changed.set(path, bytes);
    else changed.delete(path);
  }
  return changed;
}

/** The changes that put `after` in the place of `before`. */
export function replacing(before: Iterable<string>, after: FileSet): Changes {
  const changes: Changes = new Map();
  for (const path of before) changes.set(path, undefined);
  for (const [path, bytes] of after) changes.set(path, bytes);
  return changes;
}

/** Merges sets of files. Where two have the same path, the later one counts. */
export function together<Value>(...sets: Map<string, Value>[]): Map<string, Value> {
  return new Map(sets.flatMap((files) => [...files]));
}

/** In `Tablehop.html` the code has no file of its own, and a place is only a line and a column. */
const PLACE = /([\w-]+\.js)?:\d+:\d+(?=\)?$)/gm;

/** For the log: the kind of error and its places in the code. Its message is left out, as it may hold a name. */
export function failureTrace(error: unknown): string {
  return error instanceof Error ? [error.name, ...(error.stack?.match(PLACE) ?? [])].join(' ') : '';
}

/** Matches a place in a stack trace. In `Tablehop.html` the code has no file, so a place is a line and a column. */
const PLACE = /([\w-]+\.js)?:\d+:\d+(?=\)?$)/gm;

/** An error as it is logged: its kind and its places in the code. Its message is left out, as it may hold a name. */
export function failureTrace(error: unknown): string {
  return error instanceof Error ? [error.name, ...(error.stack?.match(PLACE) ?? [])].join(' ') : '';
}

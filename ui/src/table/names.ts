/** Names as a card table has room for. Shortening never makes two look the same. */

const MOST_LETTERS = 16;
/** How many letters are kept of a name's start and of the part that differs, where the start alone will not do. */
const HALF = 7;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

function sharedStart(a: string[], b: string[]): number {
  const different = a.findIndex((letter, at) => letter !== b[at]);
  return different < 0 ? a.length : different;
}

function shorten(name: string, all: string[]): string {
  const letters = lettersOf(name);
  if (letters.length <= MOST_LETTERS) return name;
  const shared = Math.max(
    0,
    ...all.filter((other) => other !== name).map((other) => sharedStart(letters, lettersOf(other))),
  );
  if (shared < MOST_LETTERS - 1) return `${letters.slice(0, MOST_LETTERS - 1).join('')}…`;
  const from = Math.min(shared, letters.length - HALF);
  const end = from + HALF < letters.length ? '…' : '';
  return `${letters.slice(0, HALF).join('')}…${letters.slice(from, from + HALF).join('')}${end}`;
}

export function shortNames(names: string[]): string[] {
  const short = names.map((name) => shorten(name, names));
  return short.map((name, seat) => (short.indexOf(name) === short.lastIndexOf(name) ? name : `${name} ${seat + 1}`));
}

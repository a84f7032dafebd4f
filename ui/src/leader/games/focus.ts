/** Where the keyboard goes next. Cells stand in the page in the order that they are typed. */

/** The cell that had the cursor last, until the typing has come to its end. */
let lastCell: HTMLInputElement | undefined;

function cells(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('input.cell')];
}

function isAwaited(cell: HTMLInputElement): boolean {
  return cell.value === '' && cell.closest('.missing') !== null;
}

/** Focuses the table's next cell, or the next that another table is waiting for, or else the page's next step. */
export function focusAfter(cell: HTMLInputElement): void {
  const all = cells();
  const table = cell.closest('section');
  const wanted = (other: HTMLInputElement): boolean =>
    other.closest('section') === table ? !other.matches('.closed') : isAwaited(other);
  const next = all.slice(all.indexOf(cell) + 1).find(wanted);
  lastCell = next;
  (next ?? document.querySelector<HTMLElement>('footer .primary'))?.focus();
}

export function focusBeside(cell: HTMLInputElement, offset: number): void {
  const all = cells();
  all[all.indexOf(cell) + offset]?.focus();
}

export function focusFirstAwaited(within: Element = document.body): void {
  cells()
    .find((cell) => within.contains(cell) && isAwaited(cell))
    ?.focus();
}

/** Focuses the first cell that a table is waiting for, or else its very first. */
export function focusTable(table: number): void {
  const own = cells().filter((cell) => cell.closest(`#table-${table}`));
  (own.find(isAwaited) ?? own[0])?.focus();
}

export function nextButton(): HTMLElement | null {
  return document.querySelector('button[name=next]');
}

export function noteFocus({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement && target.matches('.cell')) lastCell = target;
}

/** A question on which it depends whose the next digit is. Until it is answered, no cell may have the cursor. */
function openQuestion(): HTMLElement | null {
  return document.querySelector('.absence');
}

function cellToTypeIn(): HTMLInputElement | undefined {
  return lastCell?.isConnected ? lastCell : cells().find(isAwaited);
}

/** Puts the cursor where the next digit goes, or with nothing to type, on the way to the next cue. */
export function returnCursor(): void {
  (openQuestion() ?? cellToTypeIn() ?? nextButton())?.focus();
}

/** Hands a digit that was typed elsewhere to a cell, so that a leader who does not look up loses no keystroke. */
export function typeInCell(event: KeyboardEvent): void {
  const cell = cellToTypeIn();
  if (!cell || openQuestion()) return;
  cell.focus();
  const again = new KeyboardEvent('keydown', { key: event.key, bubbles: true, cancelable: true });
  if (!cell.dispatchEvent(again)) event.preventDefault();
}

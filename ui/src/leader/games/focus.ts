/** Where the keyboard goes next. Cells stand in the page in the order that they are typed. */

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

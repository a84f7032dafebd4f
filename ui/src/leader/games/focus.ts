/** Where the keyboard goes next. Cells stand in the page in the order that they are typed. */

function cells(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('input.cell')];
}

/** A total that is known from the rounds stands in the placeholder. */
function isEmpty(cell: HTMLInputElement): boolean {
  return !cell.value && !cell.placeholder;
}

/** The next cell that needs a count, or after the last, the page's next step. */
export function focusAfter(cell: HTMLInputElement): void {
  const all = cells();
  const table = cell.closest('section');
  const wanted = (other: HTMLInputElement): boolean =>
    !other.matches('.optional') && (other.closest('section') === table || isEmpty(other));
  const next = all.slice(all.indexOf(cell) + 1).find(wanted);
  (next ?? document.querySelector<HTMLElement>('footer .primary'))?.focus();
}

export function focusBeside(cell: HTMLInputElement, offset: number): void {
  const all = cells();
  all[all.indexOf(cell) + offset]?.focus();
}

export function focusFirstEmpty(): void {
  cells()
    .find((cell) => isEmpty(cell) && !cell.matches('.optional'))
    ?.focus();
}

/** The keyboard at a card table. */

import { SETTLING } from '../tap-guard';

/** Makes the handler of a table's keys. `game` gives the table's element. */
export function tableKeys(game: () => HTMLElement): (event: KeyboardEvent) => void {
  let lastPress: KeyboardEvent | undefined;

  /** Whether Enter or Space is held down or comes twice. The focus moves on after a choice, so that would make the next. */
  function isSlip(event: KeyboardEvent): boolean {
    const isSecond = lastPress && event.timeStamp - lastPress.timeStamp < SETTLING && event.target !== lastPress.target;
    return event.repeat || Boolean(isSecond);
  }

  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    if (['Enter', ' '].includes(event.key)) {
      if (isSlip(event)) event.preventDefault();
      else lastPress = event;
      return;
    }
    lastPress = undefined;
    if (event.repeat) return;
    const buttons = [...game().querySelectorAll<HTMLElement>('[aria-keyshortcuts]')];
    buttons.find((button) => button.getAttribute('aria-keyshortcuts') === event.key.toUpperCase())?.click();
  };
}

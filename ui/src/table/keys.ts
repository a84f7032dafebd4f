/** The keyboard at a card table. */

import { isSecondPress } from '../tap-guard';

/** Presses the button within `game` that has this key. A key that is held down or pressed twice acts once. */
export function handleKey(event: KeyboardEvent, game: HTMLElement): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  if (['Enter', ' '].includes(event.key)) {
    // The first press has made a choice, and the second would make the next one, which may be somebody else's.
    const isSlip = (event.repeat || isSecondPress(event)) && !document.activeElement?.hasAttribute('data-repeats');
    if (isSlip) event.preventDefault();
  } else if (!event.repeat) {
    const buttons = [...game.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')];
    buttons.find((button) => button.getAttribute('aria-keyshortcuts') === event.key.toUpperCase())?.click();
  }
}

/**
 * Makes the `onchange` of `StoredCheckbox` and `StoredSelect`. A browser shows a change at once, and Svelte writes to a
 * control only when the stored value changes. A refused or cancelled change would thus stay on the screen, so once the
 * promise from `save` has settled, the control is set to whatever is stored by then.
 */
export function saveThenShowStored<Control extends HTMLElement>(
  save: (control: Control) => unknown,
  showStored: (control: Control) => void,
): (event: { currentTarget: Control }) => Promise<void> {
  let savesUnderWay = 0;
  return async ({ currentTarget: control }) => {
    savesUnderWay++;
    try {
      await save(control);
    } finally {
      savesUnderWay--;
      // A control that has left the page may have no stored value any more.
      if (savesUnderWay === 0 && control.isConnected) showStored(control);
    }
  };
}

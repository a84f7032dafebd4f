<!-- @component Has Space or a clicker press the cue's button, and keeps the cursor where the next key is wanted. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { isDigit, stepOf } from '../../cue-keys';
  import { getApp } from '../app';
  import { isTouch } from '../device';
  import { nextButton, noteFocus, returnCursor, typeInCell } from '../games/focus';

  /** How long after a digit a space is taken to part two counts, in milliseconds. */
  const BETWEEN_COUNTS = 1000;
  /** How long after a press another is taken for a bounce of the same key, in milliseconds. */
  const BOUNCE = 350;
  const FIELDS = 'input, textarea, select';
  const { latest, navigation, lead } = getApp();
  /** Whenever this changes, the cells are drawn anew, and the cursor has to be put back. */
  const place = $derived(JSON.stringify([latest.moment, latest.screen.projected, latest.takesResults]));
  let lastDigit = -Infinity;
  let lastPress = -Infinity;

  /** Whether what has the focus has a use of its own for this key. */
  function isTaken({ key, timeStamp }: KeyboardEvent, target: Element): boolean {
    if (key.startsWith('Page')) return false;
    if (key !== ' ') return target.matches(FIELDS);
    if (target.matches('.cell')) return timeStamp - lastDigit < BETWEEN_COUNTS;
    return target.matches(`${FIELDS}, button, summary`) && !target.matches('[name=next], [type=number]');
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    if (isDigit(event) && !target.matches(FIELDS)) return typeInCell(event);
    const step = stepOf(event);
    if (!step) return;
    if (isTaken(event, target)) {
      if (target.matches('.cell')) event.preventDefault();
      return;
    }
    event.preventDefault();
    // A step of the talk that was passed by is soon turned back to. A game's moves are not.
    const isBounce = event.timeStamp - lastPress < BOUNCE && latest.moment.is !== 'talk';
    if (event.repeat || isBounce) return;
    lastPress = event.timeStamp;
    // Leaving a field saves it.
    if (target.matches(FIELDS)) target.blur();
    if (step === 'next') nextButton()?.click();
    else lead.back();
    void restoreCursor();
  }

  async function restoreCursor(): Promise<void> {
    await tick();
    // Somebody who is taking notes keeps the cursor when another leader goes on, or their next space would lead on too.
    if (document.activeElement?.matches('[data-keeps-cursor] :is(textarea, input:not([type=checkbox]))')) return;
    // The page of names has its own place for the cursor.
    if (!isTouch.current && !navigation.openDialogs && latest.moment.is !== 'names') returnCursor();
  }

  /** A click from the keyboard has no `detail`, and leaves the focus with its control. */
  function onclick({ detail, target }: MouseEvent): void {
    if (detail && !(target as Element).closest(`${FIELDS}, label, dialog`)) void restoreCursor();
  }

  $effect(() => {
    if (place && !navigation.openDialogs) void restoreCursor();
  });
</script>

<svelte:window
  {onkeydown}
  {onclick}
  onkeydowncapture={(event) => isDigit(event) && (lastDigit = event.timeStamp)}
  onfocusin={noteFocus}
/>

import type { Look } from '../protocol';

let current = $state<Look>('playful');

/** The look that this window has. */
export function currentLook(): Look {
  return current;
}

/** Has the window's tokens and emblems follow a look. The component at the window's root calls it. */
export function followLook(look: () => Look | undefined): void {
  $effect.pre(() => {
    const wanted = look() ?? 'playful';
    current = wanted;
    document.documentElement.classList.toggle('sober', wanted === 'sober');
  });
}

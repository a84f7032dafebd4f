/** Attachments that show where a card came from. Each moves its element once, and with reduced motion, never. */

import type { Attachment } from 'svelte/attachments';
import { prefersReducedMotion } from 'svelte/motion';

const moved = new WeakSet<Element>();

function move(element: Element, from: Keyframe, duration: number): void {
  if (!moved.has(element) && !prefersReducedMotion.current)
    element.animate([from, {}], { duration, easing: 'ease-out' });
  moved.add(element);
}

/** Flies an element in from a seat, or from the deck. */
export function arrive(source: number | 'deck'): Attachment {
  return (element) => {
    const start = element.closest('.game')?.querySelector(`[data-source="${source}"]`)?.getBoundingClientRect();
    const end = element.getBoundingClientRect();
    if (!start) return;
    const x = start.x + start.width / 2 - end.x - end.width / 2;
    const y = start.y + start.height / 2 - end.y - end.height / 2;
    move(element, { transform: `translate(${x}px, ${y}px) scale(0.5)`, opacity: 0.3 }, 280);
  };
}

export function turnOver(element: Element): void {
  move(element, { transform: 'scaleX(0)' }, 260);
}

export function pop(element: Element): void {
  move(element, { transform: 'scale(1.8) rotate(-12deg)', opacity: 0 }, 300);
}

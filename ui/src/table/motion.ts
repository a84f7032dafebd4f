/** Attachments that show where a card came from, or stage a moment. Each plays once, and with reduced motion, never. */

import type { Attachment } from 'svelte/attachments';
import { prefersReducedMotion } from 'svelte/motion';

const moved = new WeakSet<Element>();

/** Brings an element from `from` to where it stands. The times are in milliseconds. */
function move(element: Element, from: Keyframe, duration: number, delay = 0): void {
  if (!moved.has(element) && !prefersReducedMotion.current)
    element.animate([from, {}], { duration, delay, easing: 'ease-out', fill: 'backwards' });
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

export function turnOver(delay = 0): Attachment {
  return (element) => move(element, { transform: 'scaleX(0)' }, 260, delay);
}

export function pop(delay = 0): Attachment {
  return (element) => move(element, { transform: 'scale(1.8) rotate(-12deg)', opacity: 0 }, 300, delay);
}

/** Throws an element in from the left, spinning. */
export function throwIn(duration: number): Attachment {
  return (element) => move(element, { transform: 'translate(-60cqw, -15cqh) rotate(-400deg)' }, duration);
}

/** Lets an element fall from above, tumbling. */
export function fall(delay: number): Attachment {
  return (element) => move(element, { transform: 'translateY(-100cqh) rotate(540deg)' }, 1400, delay);
}

/**
 * Ignores a tap that cannot have been meant: one on a control that has only just appeared or moved under the finger,
 * and the second half of a double tap. A control with `data-repeats`, such as a digit key, may be tapped twice.
 * One with `data-weighty`, such as one that shows a hand, ignores even a slow second tap if it has replaced the first's control.
 */

/** How long a control takes to settle, in milliseconds. Nobody aims at it sooner, and a double tap is over by then. */
const SETTLING = 350;
/** How long after a tap an impatient finger may still be repeating it, in milliseconds. */
const SLOW_REPEAT = 1000;
const CHANGES_KEPT = 20;
const CONTROLS = 'button, summary, label, input[type=checkbox]';

interface Position {
  left: number;
  top: number;
}

interface Placement extends Position {
  /** Where the control stood until each recent change. A position is null where it was not shown. */
  earlier: { until: number; position: Position | null }[];
}

/** A control's position in the layout, which neither scrolling nor an animation changes. */
function positionOf(control: HTMLElement): Position {
  const position = { left: 0, top: 0 };
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    position.left += box.offsetLeft;
    position.top += box.offsetTop;
  }
  return position;
}

function controlAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? (target.closest('label') ?? target.closest<HTMLElement>(CONTROLS)) : null;
}

class TapGuard {
  #placements = new Map<HTMLElement, Placement>();
  #frame: number | null = null;
  #lastTap: PointerEvent | undefined;
  #isIgnoring = false;

  measureSoon(): void {
    this.#frame ??= requestAnimationFrame(() => this.#measure());
  }

  #measure(): void {
    if (this.#frame === null) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    const now = performance.now();
    const placements = new Map<HTMLElement, Placement>();
    for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
      if (!control.offsetWidth) continue;
      const position = positionOf(control);
      const before = this.#placements.get(control);
      const earlier = before?.earlier.slice(-CHANGES_KEPT) ?? [];
      if (before?.left !== position.left || before.top !== position.top) {
        earlier.push({ until: now, position: before ? { left: before.left, top: before.top } : null });
      }
      placements.set(control, { ...position, earlier });
    }
    this.#placements = placements;
  }

  #hasJustArrived(control: HTMLElement, { clientX, clientY, timeStamp }: PointerEvent): boolean {
    const placement = this.#placements.get(control);
    const position = placement?.earlier.find(({ until }) => timeStamp - until < SETTLING)?.position;
    if (!placement || position === undefined) return false;
    if (position === null) return true;
    const box = control.getBoundingClientRect();
    const x = clientX - box.left + placement.left - position.left;
    const y = clientY - box.top + placement.top - position.top;
    return x < 0 || x > box.width || y < 0 || y > box.height;
  }

  /** Whether a tap repeats the last. It goes by place, as a closing dialog leaves another control under the finger. */
  #isSecondTap(control: HTMLElement, { timeStamp }: PointerEvent): boolean {
    const last = this.#lastTap;
    if (!last || control.hasAttribute('data-repeats')) return false;
    const isWary = control.hasAttribute('data-weighty') && !control.contains(last.target as Node);
    if (timeStamp - last.timeStamp >= (isWary ? SLOW_REPEAT : SETTLING)) return false;
    return controlAt(document.elementFromPoint(last.clientX, last.clientY)) === control;
  }

  press(event: PointerEvent): void {
    this.#measure();
    const control = controlAt(event.target);
    this.#isIgnoring = control !== null && (this.#hasJustArrived(control, event) || this.#isSecondTap(control, event));
    if (!this.#isIgnoring) this.#lastTap = event;
  }

  /** Swallows the click of an ignored tap. A click from the keyboard or a screen reader has no `detail`, and passes. */
  click(event: MouseEvent): void {
    if (!this.#isIgnoring || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** When Enter or Space was last pressed, if no other key has been since. */
let lastPress = -Infinity;
const secondPresses = new WeakSet<KeyboardEvent>();

function noteKey(event: KeyboardEvent): void {
  const isPress = ['Enter', ' '].includes(event.key);
  if (isPress && event.timeStamp - lastPress < SETTLING) secondPresses.add(event);
  lastPress = isPress ? event.timeStamp : -Infinity;
}

/** Whether this is the second half of a double press of Enter or Space, wherever the first half landed. */
export function isSecondPress(event: KeyboardEvent): boolean {
  return secondPresses.has(event);
}

export function guardTaps(): void {
  const guard = new TapGuard();
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => guard.measureSoon()).observe(document.body, changes);
  addEventListener('resize', () => guard.measureSoon());
  addEventListener('keydown', noteKey, { capture: true });
  addEventListener('pointerdown', (event) => guard.press(event), { capture: true });
  addEventListener('click', (event) => guard.click(event), { capture: true });
}

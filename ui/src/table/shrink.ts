/**
 * An attachment that lowers `--shrink` from 1, which the sizes within go by, until nothing overflows its element.
 * If even the least size is too large, the element scrolls.
 */

const STEP = 0.08;
const LEAST = 0.5;

export function shrinkToFit(box: HTMLElement): () => void {
  const fit = (): void => {
    box.style.overflowY = '';
    for (let shrink = 1; shrink >= LEAST; shrink -= STEP) {
      box.style.setProperty('--shrink', String(shrink));
      // A card that is still on its way counts toward the scrolling size, but not toward the layout's.
      const parts = [...box.children] as HTMLElement[];
      if (parts.every((part) => part.offsetTop + part.offsetHeight <= box.clientHeight)) return;
    }
    box.style.overflowY = 'auto';
  };
  const resized = new ResizeObserver(fit);
  const changed = new MutationObserver(fit);
  // The padding shrinks too, which would count as a change of the box within it.
  resized.observe(box, { box: 'border-box' });
  changed.observe(box, { childList: true, characterData: true, subtree: true });
  return () => {
    resized.disconnect();
    changed.disconnect();
  };
}

/** Makes the browser's Back close what is open on top of a page, where it would otherwise leave the site. */

import { onTap } from './on-tap';

interface Overlay {
  close: () => void;
  /** The page's own state and address in the history. Going back would otherwise replace them with older ones. */
  state: unknown;
  address: string;
}

const overlays: Overlay[] = [];
/** One extra entry in the history serves all overlays. It stays when they close, since removing it takes a while. */
let hasEntry = false;
let addressBelow = '';

function addEntry(): void {
  if (hasEntry) return;
  hasEntry = true;
  addressBelow = location.href;
  history.pushState(history.state, '');
  addEventListener('popstate', goBack, { once: true });
}

function goBack(): void {
  hasEntry = false;
  // Following a link that differs only after its # comes here too.
  if (location.href !== addressBelow) return;
  const overlay = overlays.at(-1);
  if (!overlay) return history.back();
  history.replaceState(overlay.state, '', overlay.address);
  if (overlays.length > 1) addEntry();
  overlay.close();
}

/** Has Back call `close`, for as long as the calling component lives. */
export function closeOnBack(close: () => void): void {
  $effect(() => {
    const overlay = { close, state: history.state, address: location.href };
    overlays.push(overlay);
    addEntry();
    // What Back has left open gets its entry again with the next tap. Browsers skip one that is added without any.
    const stopListening = onTap(addEntry);
    return () => {
      stopListening();
      overlays.splice(overlays.indexOf(overlay), 1);
    };
  });
}

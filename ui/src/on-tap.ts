/**
 * Has `act` called during each tap, click or key press of a person, which is when a browser lets a page start a sound or
 * keep the screen awake. It gives a function that stops that.
 */
export function onTap(act: () => void): () => void {
  const listening = new AbortController();
  function take(): void {
    // Browsers do not count Escape, or a click that a script makes.
    if (navigator.userActivation?.isActive !== false) act();
  }
  for (const kind of ['click', 'keydown']) addEventListener(kind, take, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

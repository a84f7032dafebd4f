/** Waits until the next frame is painted. A frame's callback comes just before that, and the next task just after. */
export function afterPaint(): Promise<void> {
  return new Promise((goOn) => requestAnimationFrame(() => setTimeout(goOn)));
}

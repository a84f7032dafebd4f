/** A frame's callback comes just before it is painted, and the task that follows it just after. */
export function afterPaint(): Promise<void> {
  return new Promise((goOn) => requestAnimationFrame(() => setTimeout(goOn)));
}

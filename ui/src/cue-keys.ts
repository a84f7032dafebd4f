/** The keys that lead an evening. A presenter's clicker sends the same ones. */

export function stepOf({ key }: Pick<KeyboardEvent, 'key'>): 'next' | 'back' | undefined {
  if (key === ' ' || key === 'PageDown' || key === 'ArrowRight') return 'next';
  return key === 'PageUp' || key === 'ArrowLeft' ? 'back' : undefined;
}

export function isDigit({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^\d$/.test(key) && !ctrlKey && !metaKey;
}

/** What a page keeps through a reload. A tab's own copy comes first, so that two tabs of a phone can be two players. */

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? 'null') as T | null;
  } catch {
    return (kept[key] as T | undefined) ?? null;
  }
}

export function remember(key: string, value: unknown): void {
  kept[key] = value;
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(value));
  } catch {
    // With storage turned off, the value lasts until the page is reloaded.
  }
}

const kept: Record<string, unknown> = {};

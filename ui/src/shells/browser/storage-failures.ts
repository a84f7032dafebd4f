/** Tells apart the ways in which a browser's storage fails, and gets past those that do not last. */

/** The pause before each further try, in milliseconds. */
const PAUSES = [0, 100, 400];

export function isQuotaError(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/**
 * Whether the browser is set to store nothing for this page. IndexedDB's own error does not tell: Chromium's refusal
 * and WebKit's lost connection are both an `UnknownError`. The same setting makes `localStorage` throw.
 */
export function isStorageRefused(): boolean {
  try {
    return !localStorage || !indexedDB;
  } catch {
    return true;
  }
}

/** Runs `work`, and after a failure runs it again on new connections, as WebKit drops them in the background. */
export async function withReconnecting<T>(work: () => Promise<T>, disconnect: () => void): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await work();
    } catch (error) {
      disconnect();
      const pause = PAUSES[tries];
      if (pause === undefined || isQuotaError(error) || isStorageRefused()) throw error;
      await new Promise((goOn) => setTimeout(goOn, pause));
    }
  }
}

/** What a page may ask of the display. Some browsers offer neither, and any may say no. */

import { onTap } from '../../on-tap';

export async function fillScreen(on = !document.fullscreenElement): Promise<void> {
  const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  await change?.catch(() => {});
}

let isWanted = false;
let lock: WakeLockSentinel | undefined;

export function keepAwake(wanted: boolean): void {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (wanted) void askForLock();
  else void lock?.release();
}

function lacksLock(): boolean {
  return isWanted && !document.hidden && (!lock || lock.released);
}

async function askForLock(): Promise<void> {
  if (!lacksLock()) return;
  const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
  if (lacksLock()) lock = granted;
  else await granted?.release();
}

// A page that is hidden loses its lock.
document.addEventListener('visibilitychange', askForLock);
// WebKit refuses a lock until the page has asked for one during a tap.
onTap(askForLock);

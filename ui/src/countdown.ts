import { createSubscriber } from 'svelte/reactivity';
import type { Clock } from './protocol';

const followTime = createSubscriber((update) => {
  const timer = setInterval(update, 200);
  return () => clearInterval(timer);
});

/** The seconds left on the clock, or null if it is off. The value is reactive while the clock runs. */
export function secondsLeft(clock: Clock): number | null {
  if (clock.is === 'off') return null;
  if (clock.is === 'paused') return Math.ceil(clock.left / 1000);
  return secondsUntil(clock.ends);
}

/** The seconds until a time as `Date` counts it. The value is reactive. */
export function secondsUntil(time: number): number {
  return Math.max(0, Math.ceil((time - currentTime()) / 1000));
}

/** The time as `Date` counts it. The value is reactive. */
export function currentTime(): number {
  followTime();
  return Date.now();
}

export function asMinutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

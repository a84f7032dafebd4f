import { untrack } from 'svelte';
import type { Feedback } from './requests/feedback.svelte';

/** A page that the leader can step aside to from any cue. The room sees nothing of that. */
export type Detour = 'players' | 'print' | 'results' | 'phones';

/** What the leader is looking at, where that is not the evening's current cue. */
export class Navigation {
  detour = $state<Detour | null>(null);
  /** A file that was dropped on the window, until the page of names takes it. */
  droppedRoster = $state<string | null>(null);
  #openDialogs = $state(0);

  constructor(private readonly feedback: Feedback) {}

  /** Takes a detour, or with none, goes back to the cue. */
  go(detour: Detour | null): void {
    this.feedback.showRefusal(null);
    this.detour = detour;
  }

  get openDialogs(): number {
    return this.#openDialogs;
  }

  /** Counts a dialog as open, until the function that this gives is called. */
  countDialog(): () => void {
    this.#change(1);
    return () => queueMicrotask(() => this.#change(-1));
  }

  #change(by: number): void {
    this.#openDialogs = untrack(() => this.#openDialogs) + by;
  }
}

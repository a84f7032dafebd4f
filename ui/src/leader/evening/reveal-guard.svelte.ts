import type { LatestScreen } from '../latest-screen.svelte';

/** Holds back an action that would reveal the secret until the leader agrees. `RevealQuestion.svelte` is its dialog. */
export class RevealGuard {
  #reveal = $state.raw<(() => unknown) | null>(null);

  constructor(latest: LatestScreen) {
    latest.onEventChange(() => this.cancel());
  }

  get isAsking(): boolean {
    return this.#reveal !== null;
  }

  askBefore(reveal: () => unknown): void {
    this.#reveal = reveal;
  }

  confirm(): void {
    this.#reveal?.();
    this.#reveal = null;
  }

  cancel(): void {
    this.#reveal = null;
  }
}

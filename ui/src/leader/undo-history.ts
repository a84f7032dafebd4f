import type { RevealGuard } from './evening/reveal-guard.svelte';
import type { LatestScreen } from './latest-screen.svelte';
import type { PaperGuard } from './print/paper-guard.svelte';
import type { Feedback } from './requests/feedback.svelte';

/** Undoes and redoes. Either may outdate the paper or reveal the secret, and the leader is then asked first. */
export class UndoHistory {
  constructor(
    private readonly paperGuard: PaperGuard,
    private readonly revealGuard: RevealGuard,
    private readonly latest: LatestScreen,
    private readonly feedback: Feedback,
  ) {}

  async step(way: 'undo' | 'redo', mayReveal = false): Promise<void> {
    const { reply, fault } = await this.paperGuard.edit({ ask: way }, mayReveal);
    this.feedback.showRefusal(fault);
    if (reply?.is === 'would-reveal') return this.revealGuard.askBefore(() => this.step(way, true));
    const action = this.latest.guidance[way === 'undo' ? 'redo' : 'undo'];
    if (reply && action) this.feedback.showHistoryStep({ way, action });
  }
}

import type { RevealGuard } from './evening/reveal-guard.svelte';
import type { LatestScreen } from './latest-screen.svelte';
import type { PaperGuard } from './print/paper-guard.svelte';
import type { Feedback } from './requests/feedback.svelte';

/** Undoes and redoes. The leader is asked first if that outdates the paper, reveals the secret or breaks off a game. */
export class UndoHistory {
  constructor(
    private readonly paperGuard: PaperGuard,
    private readonly revealGuard: RevealGuard,
    private readonly latest: LatestScreen,
    private readonly feedback: Feedback,
  ) {}

  async step(way: 'undo' | 'redo', mayReveal = false): Promise<void> {
    const { reply, fault } = await this.paperGuard.edit({ ask: way }, mayReveal);
    const isWarning = fault?.code === 'back-to-practice' || fault?.code === 'back-to-game';
    this.feedback.showRefusal(fault, isWarning ? () => this.step(way, true) : undefined);
    if (reply?.is === 'would-reveal') return this.revealGuard.askBefore(() => this.step(way, true));
    const action = this.latest.guidance[way === 'undo' ? 'redo' : 'undo'];
    if (reply && action) this.feedback.showHistoryStep({ way, action });
  }
}

/** Which page of an event the leader is on. */

import type { Stage } from '../protocol';
import type { Shell } from '../shell';
import type { LatestScreen } from './latest-screen.svelte';
import type { Commands } from './requests/commands';
import type { Feedback } from './requests/feedback.svelte';

const PAGES = ['players', 'print', 'welcome', 'practise', 'collect', 'play', 'talk'] as const;
/** A page of an event: one of the meeting's steps, or the phones' page, which stands apart from them. */
export type Page = (typeof PAGES)[number] | 'phones';

export function pageOf(stage: Stage): Page {
  return stage === 'set-up' ? 'players' : stage;
}

export class Navigation {
  page = $state<Page>('players');
  /** A file that was dropped on the window, until the players' page takes it. */
  droppedRoster = $state<string | null>(null);

  constructor(
    private readonly shell: Shell,
    private readonly latest: LatestScreen,
    private readonly commands: Commands,
    private readonly feedback: Feedback,
  ) {}

  /** The pages that are shown as steps. Printing is among them only on the computer that holds the event. */
  get steps(): (typeof PAGES)[number][] {
    return PAGES.filter((page) => page !== 'print' || this.shell.computer);
  }

  /** Goes to a page. The last four are stages of the meeting, and going to one takes the room there too. */
  async go(page: Page): Promise<void> {
    this.feedback.showRefusal(null);
    const isStage = page === 'practise' || page === 'collect' || page === 'play';
    if (isStage && this.latest.view.stage !== page && this.latest.view.stage !== 'talk') {
      await this.commands.run({ do: 'go-to', stage: page, anyway: false });
    } else {
      this.page = page;
    }
  }

  /** Whether a page's tab can be pressed. Only the button at the foot of a page takes the room forward. */
  isReachable(page: (typeof PAGES)[number]): boolean {
    const { stage } = this.latest.view;
    if (page === 'players' || page === 'print' || page === 'welcome' || page === stage) return true;
    return this.latest.guidance.games.stages_behind.includes(page) || (page === 'play' && stage === 'talk');
  }
}

import type { PrintJob, Part, Reply, Request } from '../../protocol';
import { computerOf } from '../../shell';
import { getApp } from '../app';
import type { LatestScreen } from '../latest-screen.svelte';
import { kitChoices } from './kit-choices';

/** Makes PDFs and other files for the component that creates it, and knows which file it made last. */
export class FileMaker {
  readonly #app = getApp();
  busy = $state(false);
  made = $state.raw<Extract<Reply, { is: 'made' }>>();

  order(part: Part, table: number | null = null): PrintJob {
    const { latest, fields } = this.#app;
    const { paper, copies } = latest.view.settings;
    const { partsLeftOut, printsSpare, sheetKinds } = kitChoices(fields, latest);
    const sheets = latest.guidance.paper.sheet_kinds.filter((kind) => sheetKinds.current.includes(kind));
    return {
      part,
      table,
      paper,
      copies,
      sheets,
      left_out: partsLeftOut.current,
      spare: printsSpare.current,
      // Until the printer is known to use one side, two tables must not come to share a piece of paper.
      blank_backs: latest.screen.answers.both_sides !== false,
    };
  }

  /** Makes a file, and opens it. */
  async make(request: Request): Promise<void> {
    this.busy = true;
    const reply = await this.#app.requests.ask(request);
    this.busy = false;
    if (reply?.is !== 'made') return;
    this.made = reply;
    this.#app.feedback.report(computerOf(this.#app.shell).openMade(reply.file));
  }

  print(part: Part, table: number | null = null): Promise<void> {
    return this.make({ ask: 'print', order: this.order(part, table) });
  }
}

/** Whether every table has its pages, and they are still right. */
export function isKitPrinted({ view, guidance }: LatestScreen): boolean {
  const { tables_printed, outdated_paper } = guidance.paper;
  return tables_printed.length > 0 && !outdated_paper && !view.notices.some(({ code }) => code === 'unprinted');
}

/**
 * All that an order's PDF depends on, as a JSON list with the order first. Being a string, it stays the same on a new
 * screen with nothing new for the paper, so no new PDF is made.
 */
export function paperInputs({ view, guidance, screen }: LatestScreen, order: PrintJob): string {
  const event = [view.settings, view.card_game, view.self_moving, view.tables, guidance.paper.languages];
  const programme = [guidance.set_up.timing, guidance.secrets?.questions];
  return JSON.stringify([order, event, programme, screen.wording_folder]);
}

import type { PrintJob, Part, Reply, Request } from '../../protocol';
import { computerOf } from '../../shell';
import { getApp } from '../app';
import type { LatestScreen } from '../latest-screen.svelte';
import { kitChoices } from './kit-choices';

/** Makes PDFs and spreadsheets for the component that creates it, and knows which files it made last. */
export class FileMaker {
  readonly #app = getApp();
  busy = $state(false);
  made = $state.raw<Extract<Reply, { is: 'made' }>>();

  order(part: Part, table: number | null = null): PrintJob {
    const { paper, copies } = this.#app.latest.view.settings;
    const { partsLeftOut, printsSpare, blankBacks, sheetKinds } = kitChoices(this.#app.fields);
    const sheets = this.#app.latest.guidance.paper.sheet_kinds.filter((kind) => sheetKinds.current.includes(kind));
    return {
      part,
      table,
      paper,
      copies,
      sheets,
      left_out: partsLeftOut.current,
      spare: printsSpare.current,
      blank_backs: blankBacks.current,
    };
  }

  /** Makes files and opens the first. It never opens another, as the kit's second file is for the leader alone. */
  async make(request: Request): Promise<void> {
    this.busy = true;
    const reply = await this.#app.requests.ask(request);
    this.busy = false;
    if (reply?.is !== 'made' || !reply.files[0]) return;
    this.made = reply;
    this.#app.feedback.report(computerOf(this.#app.shell).openMade(reply.files[0]));
  }

  print(...orders: PrintJob[]): Promise<void> {
    return this.make({ ask: 'print', orders });
  }
}

/**
 * All that these orders' PDFs depend on, as a JSON list with the orders first. Being a string, it stays the same on a
 * new screen with nothing new for the paper, so no new PDF is made.
 */
export function paperInputs({ view, guidance, screen }: LatestScreen, orders: PrintJob[]): string {
  const programme = [guidance.set_up.timing, guidance.secrets?.questions];
  return JSON.stringify([
    orders,
    view.settings,
    view.tables,
    guidance.paper.languages,
    programme,
    screen.wording_folder,
  ]);
}

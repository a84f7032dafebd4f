/** Making files, and what was made last. */

import type { PrintJob, Part, Reply, Request } from '../../protocol';
import type { App } from '../app.svelte';
import { kitChoices } from './kit-choices';

export class FileMaker {
  readonly #app: App;
  busy = $state(false);
  made = $state.raw<Extract<Reply, { is: 'made' }>>();

  constructor(app: App) {
    this.#app = app;
  }

  order(part: Part, table: number | null = null): PrintJob {
    const { paper, copies } = this.#app.view.settings;
    const { partsLeftOut, printsSpare, blankBacks, sheetKinds } = kitChoices(this.#app.fields);
    const sheets = this.#app.guidance.sheet_kinds.filter((kind) => sheetKinds.current.includes(kind));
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

  /** Opens the first file, and never another: the second of the kit is the leader's. */
  async make(request: Request): Promise<void> {
    this.busy = true;
    const reply = await this.#app.ask(request);
    this.busy = false;
    if (reply?.is !== 'made' || !reply.files[0]) return;
    this.made = reply;
    this.#app.report(this.#app.computer.openMade(reply.files[0]));
  }

  print(...orders: PrintJob[]): Promise<void> {
    return this.make({ ask: 'print', orders });
  }
}

/** As a string, so that a new screen with nothing new for the paper makes no new PDF. The orders come first. */
export function paperInputs(app: App, orders: PrintJob[]): string {
  const { view, guidance, screen } = app;
  const programme = [guidance.timing, guidance.secrets?.questions];
  return JSON.stringify([orders, view.settings, view.tables, guidance.languages, programme, screen.wording_folder]);
}

import type { Command, Entered, Fault, Setting } from '../../protocol';
import type { PaperGuard } from '../print/paper-guard.svelte';
import type { Feedback } from './feedback.svelte';
import type { Outcome } from './queue';
import type { Requests } from './requests';

/** Whether a refusal is one that the leader may overrule with "Anyway". */
export function isWarning({ code }: Fault): boolean {
  return code === 'sheets-are-out' || code === 'unprinted' || code === 'sheets-missing';
}

/** Changes the open event. */
export class Commands {
  constructor(
    private readonly paperGuard: PaperGuard,
    private readonly requests: Requests,
    private readonly feedback: Feedback,
  ) {}

  /** Says whether the command was carried out, and shows any refusal at the foot of the window. */
  async run(command: Command): Promise<boolean> {
    const { reply, fault } = await this.attempt(command);
    const canOverrule = fault && 'anyway' in command && isWarning(fault);
    this.feedback.showRefusal(fault, canOverrule ? () => this.run({ ...command, anyway: true }) : undefined);
    return reply !== null;
  }

  /** Runs a command for a form that shows any refusal itself. */
  attempt(command: Command): Promise<Outcome> {
    return this.paperGuard.edit({ ask: 'run', command });
  }

  configure(setting: Setting): Promise<boolean> {
    return this.run({ do: 'configure', setting });
  }

  /** Saves a column of a table's counts. The caller shows any refusal. */
  async enter(entered: Entered): Promise<Fault | null> {
    return (await this.requests.attempt({ ask: 'edit', edit: { ask: 'enter', entered }, spare_paper: false })).fault;
  }
}

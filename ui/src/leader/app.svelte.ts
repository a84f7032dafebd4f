/** The leader's window's link to the app: the current screen, and requests sent one at a time. */

import { createContext } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { failureTrace } from '../failure-trace';
import { KeptFields } from '../kept-fields.svelte';
import type {
  Command,
  Edit,
  EditKind,
  Entered,
  Fault,
  Guidance,
  LeaderScreen,
  LeaderView,
  OpenEvent,
  PaperWarning,
  Reply,
  Request,
  Setting,
  Step,
  Update,
} from '../protocol';
import type { ComputerShell, Shell } from '../shell';
import { Wording } from '../wording/say';
import { TypedFields } from './typed-fields';

export type PaperChoice = 'keep-seats' | 'go-ahead' | 'cancel';

export interface PaperQuestion {
  warning: PaperWarning;
  /** With `again`, the same is chosen without asking until the next printout. */
  answer: (choice: PaperChoice, again: boolean) => void;
}

/** With neither, the leader has thought better of it. */
export interface Outcome {
  reply: Reply | null;
  fault: Fault | null;
}

/** A function is called only when its turn comes, and so sees what earlier requests did. */
type Lazy = Request | (() => Request);

const SAVE_FAULTS: Fault['code'][] = ['disk-full', 'read-only', 'cannot-save', 'file-busy'];
/** These stop a save only if it is the open event's file that they are about. */
const FILE_FAULTS: Fault['code'][] = ['file-missing', 'file-damaged', 'file-unreadable'];
const WARNINGS: Fault['code'][] = ['sheets-are-out', 'unprinted', 'sheets-missing'];

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

export class App {
  readonly shell: Shell;
  readonly wording: Wording;
  /** Those of the open event. */
  readonly fields = new KeptFields((event, name, value) => this.shell.keepField(event, name, value));
  readonly typedFields = new TypedFields(this.fields, async (command) => (await this.change(command)).fault);
  #screen = $state.raw<LeaderScreen>();
  #revision = 0;
  /** The replies that wait for their screen. */
  #waiting: (() => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #held: { request: Lazy; settle: (outcome: Outcome) => void }[] = [];

  /** Why the held requests are not saved. */
  unsaved = $state.raw<Fault | null>(null);
  /** A refusal that no form shows itself. `anyway` is the same command, past its warning. */
  refusal = $state.raw<{ fault: Fault; anyway?: Command } | null>(null);

  /** What was just undone or redone, until the next request. */
  stepped = $state.raw<{ way: 'undo' | 'redo'; action: EditKind } | null>(null);

  paperQuestion = $state.raw<PaperQuestion | null>(null);
  #standingChoice: PaperChoice | null = null;
  /** Rises when the leader cancels an edit, so that a control can show the unchanged value again. */
  cancellations = $state(0);

  /** What would reveal the secret, while the leader is asked whether to. */
  reveal = $state.raw<(() => unknown) | null>(null);

  constructor(shell: Shell, wording = new Wording()) {
    this.shell = shell;
    this.wording = wording;
  }

  /** For the parts that are shown only if `hasComputer`. */
  get computer(): ComputerShell {
    if (!this.shell.computer) throw new Error('this shell reaches no files or windows');
    return this.shell.computer;
  }

  get hasComputer(): boolean {
    return this.shell.computer !== null;
  }

  async connect(): Promise<void> {
    await this.shell.watch((update) => this.#show(update), navigator.language);
  }

  get screen(): LeaderScreen {
    if (!this.#screen) throw new Error('not connected');
    return this.#screen;
  }

  /** The event last shown. It outlives closing, so that pages on their way out can still read it. */
  #open = $state.raw<OpenEvent>();

  get event(): OpenEvent {
    if (!this.#open) throw new Error('no event has been open');
    return this.#open;
  }

  get view(): LeaderView {
    return this.event.view;
  }

  get guidance(): Guidance {
    return this.event.guidance;
  }

  /** On phones the leader sets the number, and otherwise it follows from the minutes. */
  get gamesPlanned(): number {
    const { room } = this.screen;
    return room?.mode === 'tournament' && room.progress ? room.progress[2] : this.guidance.plan.games;
  }

  #labels = $derived.by(() => Object.fromEntries(this.view.people.map((person) => [person.id, person.label])));

  label(id: number): string {
    return this.#labels[id] ?? '';
  }

  async #resumeFields({ identity, fields }: OpenEvent): Promise<void> {
    this.fields.resume(identity, fields);
    const fault = await this.typedFields.saveLeftovers();
    if (fault) this.refusal = { fault };
  }

  #show({ revision, wording, screen }: Update<LeaderScreen>): void {
    this.wording.add(wording);
    this.#revision = revision;
    if (screen.open?.identity !== this.#screen?.open?.identity) {
      // What is held was meant for the event that was open.
      this.giveUp();
      this.reveal = null;
      if (screen.open) void this.#resumeFields(screen.open);
    }
    this.#screen = screen;
    if (screen.open?.identity !== this.#open?.identity) this.#standingChoice = null;
    if (screen.open) this.#open = screen.open;
    for (const goOn of this.#waiting.splice(0)) goOn();
  }

  #send(request: Lazy): Promise<Outcome> {
    const turn = this.#queue.then(async () => {
      const answer = await this.shell.request(typeof request === 'function' ? request() : request);
      while (this.#revision < answer.revision) await new Promise<void>((shown) => this.#waiting.push(shown));
      if (answer.reply?.is === 'made') this.#standingChoice = null;
      return answer;
    });
    const outcome = turn.catch((error): Outcome => ({
      reply: null,
      fault: { code: 'not-understood', cause: String(error) },
    }));
    // Making a file takes a while, and nothing after it depends on it.
    const isSlow = typeof request !== 'function' && (request.ask === 'print' || request.ask === 'export');
    if (!isSlow) this.#queue = outcome;
    return outcome;
  }

  #stopsSaving(fault: Fault): boolean {
    const isOwn = 'file' in fault && fault.file === this.screen.open?.path;
    return SAVE_FAULTS.includes(fault.code) || (isOwn && FILE_FAULTS.includes(fault.code));
  }

  /**
   * The caller shows any refusal. A request that cannot be saved is held, and its promise waits
   * with it, so a form keeps what was typed until the leader has found room for it.
   */
  async attempt(request: Lazy): Promise<Outcome> {
    if (typeof request === 'function' || request.ask !== 'look-back') this.stepped = null;
    const outcome = await this.#send(request);
    if (!outcome.fault || !this.#stopsSaving(outcome.fault)) return outcome;
    this.unsaved = outcome.fault;
    return new Promise((settle) => this.#held.push({ request, settle }));
  }

  retry(): void {
    this.unsaved = null;
    for (const { request, settle } of this.#held.splice(0)) void this.attempt(request).then(settle);
  }

  giveUp(): void {
    for (const { settle } of this.#held.splice(0)) settle({ reply: null, fault: this.unsaved });
    this.unsaved = null;
  }

  async saveElsewhere(): Promise<void> {
    const folder = await this.computer.pick('destination');
    if (!folder) return;
    const { fault } = await this.#send({ ask: 'save-elsewhere', folder });
    if (fault) this.unsaved = fault;
    else this.retry();
  }

  /** Shows any refusal at the foot of the window. */
  async ask(request: Lazy): Promise<Reply | null> {
    const { reply, fault } = await this.attempt(request);
    this.refusal = fault && { fault };
    return reply;
  }

  /** Asks first, if the edit would make printed pages wrong. The caller shows any refusal. */
  async #edit(edit: Edit, may_reveal = false): Promise<Outcome> {
    const outcome = await this.attempt({ ask: 'edit', edit, spare_paper: true, may_reveal });
    if (outcome.reply?.is !== 'would-outdate') return outcome;
    const choice = await this.#choose(outcome.reply.warning);
    if (choice === 'cancel') {
      this.cancellations++;
      return { reply: null, fault: null };
    }
    const keepsSeats = choice === 'keep-seats' && edit.ask === 'run';
    const chosen: Edit = keepsSeats ? { ask: 'keep-seats', command: edit.command } : edit;
    return this.attempt({ ask: 'edit', edit: chosen, spare_paper: false, may_reveal });
  }

  async #choose(warning: PaperWarning): Promise<PaperChoice> {
    if (this.#standingChoice === 'keep-seats' && warning.reseated_if_kept) return 'keep-seats';
    if (this.#standingChoice === 'go-ahead' || (this.#standingChoice && !warning.reseated)) return 'go-ahead';
    this.paperQuestion?.answer('cancel', false);
    return new Promise((settle) => {
      const answer = (choice: PaperChoice, again: boolean): void => {
        this.paperQuestion = null;
        if (again) this.#standingChoice = choice;
        settle(choice);
      };
      this.paperQuestion = { warning, answer };
    });
  }

  async run(command: Command): Promise<boolean> {
    const { reply, fault } = await this.change(command);
    const canPass = fault && 'anyway' in command && WARNINGS.includes(fault.code);
    this.refusal = fault && { fault, anyway: canPass ? { ...command, anyway: true } : undefined };
    return reply !== null;
  }

  /** For a form that shows any refusal itself. */
  change(command: Command): Promise<Outcome> {
    return this.#edit({ ask: 'run', command });
  }

  async enter(entered: Entered): Promise<Fault | null> {
    return (await this.attempt({ ask: 'edit', edit: { ask: 'enter', entered }, spare_paper: false })).fault;
  }

  async step(way: 'undo' | 'redo', mayReveal = false): Promise<void> {
    const { reply, fault } = await this.#edit({ ask: way }, mayReveal);
    this.refusal = fault && { fault };
    if (reply?.is === 'would-reveal') {
      this.reveal = () => this.step(way, true);
      return;
    }
    const action = this.guidance[way === 'undo' ? 'redo' : 'undo'];
    if (reply && action) this.stepped = { way, action };
  }

  configure(setting: Setting): Promise<boolean> {
    return this.run({ do: 'configure', setting });
  }

  async newEvent(practice: boolean): Promise<boolean> {
    const region = navigator.language.split('-').at(-1) ?? '';
    return (
      (await this.ask({ ask: 'new', practice, paper: LETTER_REGIONS.includes(region) ? 'letter' : 'a4' })) !== null
    );
  }

  /** Before the reveal the steps stop short of it, so no key or clicker can reach it by accident. */
  stepBeside(offset: 1 | -1): Step | undefined {
    const { steps } = this.guidance;
    const step = this.screen.board.view?.talk?.step;
    return step && steps[steps.indexOf(step) + offset];
  }

  /** Within a step of the reveal, things are turned over one by one before the talk goes on. */
  turnsWithinStep(offset: 1 | -1): boolean {
    const { turned, to_turn } = this.screen.board;
    return offset === 1 ? turned < to_turn : turned > 0;
  }

  /** A clicker's presses come faster than screens, so each is worked out when its turn comes. */
  stepTalk(offset: 1 | -1): void {
    void this.ask(() => {
      const { turned, view } = this.screen.board;
      const step = this.turnsWithinStep(offset) ? undefined : this.stepBeside(offset);
      if (step) return { ask: 'edit', edit: { ask: 'run', command: { do: 'step', step } }, spare_paper: false };
      return { ask: 'turn', step: view?.talk?.step ?? 'feelings', count: Math.max(0, turned + offset) };
    });
  }

  /** For the shell's calls that reject with a fault. */
  report(call: Promise<void>): void {
    call.catch((fault: Fault) => (this.refusal = { fault }));
  }

  logFailure(error: unknown): void {
    void this.#send({ ask: 'screen-failed', trace: failureTrace(error) });
  }

  /** Attached to a control, it puts the stored value back when the leader cancels a change to it. */
  showing(value: string | number | boolean | null): Attachment<HTMLInputElement | HTMLSelectElement> {
    return (control) => {
      if (!this.cancellations) return;
      if (typeof value === 'boolean' && control instanceof HTMLInputElement) control.checked = value;
      else control.value = String(value ?? '');
    };
  }
}

export const [getApp, setApp] = createContext<App>();

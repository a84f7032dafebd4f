import { SvelteMap } from 'svelte/reactivity';
import type { Kept } from '../../../kept-fields.svelte';
import type { Fault, Identified, Recognition, Remedy, Reply, Request, RosterEdit, Source } from '../../../protocol';
import type { Requests } from '../../requests/requests';

export type RosterReply = Extract<Reply, { is: 'roster' }>;
/** A question that rows can be about: one of the core's by its position, or one about who is on the list already. */
export type RowQuestion = number | 'lookalikes' | 'namesakes';
type Corrections = Omit<Extract<Request, { ask: 'read-roster' }>, 'ask' | 'source'>;

const UNCORRECTED: Corrections = { choice: 0, roles: null, edits: [], encoding: null };

/** Every player on the event's list whom a name may mean, the likeliest first. */
export function candidates({ same, lookalikes }: Recognition): number[] {
  return same === null ? lookalikes : [same, ...lookalikes];
}

/** A roster on its way into the event: what the core makes of it, with the leader's corrections so far. */
export class RosterReading {
  source = $state.raw<Source | null>(null);
  corrections = $state.raw(UNCORRECTED);
  reply = $state.raw<RosterReply | null>(null);
  /** Whether the preview is open, to put the roster's questions to the leader. */
  isPreviewed = $state(false);
  /** The leader's word on which listed player an entry is, by the entry's key. Null is somebody new. */
  readonly answers = new SvelteMap<string, number | null>();
  #turn: Promise<Fault | null> = Promise.resolve(null);
  #asked = 0;

  /** `typedEdits` are the edits to the list in the box. They are kept as long as that text is, even over a reload. */
  constructor(
    private readonly requests: Requests,
    private readonly typedEdits: Kept<RosterEdit[]>,
  ) {}

  get isTyped(): boolean {
    return this.source !== null && 'text' in this.source;
  }

  /** Reads a roster, and gives the reason if there is none to be had. */
  read(source: Source): Promise<Fault | null> {
    const before = this.source && 'text' in this.source ? this.source.text : null;
    if (before === null || 'file' in source) this.forget();
    if ('text' in source && source.text !== before)
      this.corrections = { ...UNCORRECTED, edits: this.typedEdits.current };
    this.source = source;
    return this.#ask();
  }

  /** Drops the edits to the list in the box, once that is empty. */
  forgetTyped(): void {
    this.typedEdits.current = [];
    this.forget();
  }

  forget(): void {
    this.#asked++;
    this.source = null;
    this.corrections = UNCORRECTED;
    this.reply = null;
    this.isPreviewed = false;
    this.answers.clear();
  }

  correct(changes: Partial<Corrections>): Promise<Fault | null> {
    this.corrections = { ...this.corrections, ...changes };
    if (this.isTyped) this.typedEdits.current = this.corrections.edits;
    return this.#ask();
  }

  edit(...edits: RosterEdit[]): Promise<Fault | null> {
    return this.correct({ edits: [...this.corrections.edits, ...edits] });
  }

  apply({ roles, edits }: Remedy): void {
    void (roles ? this.correct({ roles }) : this.edit(...edits));
  }

  /** The reading once every correction so far is in it. */
  async settled(): Promise<RosterReply | null> {
    await this.#turn;
    return this.reply;
  }

  /** The listed player that an entry stands for, or null for somebody new. */
  listedAs(key: string, player: number): number | null {
    const recognition = this.reply?.recognitions[player];
    const answer = this.answers.get(key);
    // An answer lapses when the name is typed over and no longer resembles that player's.
    const holds = answer === null || (answer !== undefined && recognition && candidates(recognition).includes(answer));
    return holds ? answer : (recognition?.same ?? null);
  }

  /**
   * What the leader has still to say about an entry. It may resemble a listed player, or have the same first name as one
   * with nothing else to go by.
   */
  openQuestion(key: string, player: number): 'lookalikes' | 'namesakes' | null {
    const recognition = this.reply?.recognitions[player];
    const found = this.reply?.reading.players[player];
    if (!recognition || !found || this.answers.has(key)) return null;
    if (recognition.same === null) return recognition.lookalikes.length ? 'lookalikes' : null;
    return found.last || found.group ? null : 'namesakes';
  }

  /** How many of the players are not on the event's list yet. */
  get newcomers(): number {
    const entries = this.reply?.entries ?? [];
    return entries.filter(({ key, player }) => player !== null && this.listedAs(key, player) === null).length;
  }

  /** The leader's answers, as an import takes them. */
  get identified(): Identified[] {
    return (this.reply?.entries ?? []).flatMap(({ key, player }) =>
      player !== null && this.answers.has(key) ? [{ position: player, player: this.listedAs(key, player) }] : [],
    );
  }

  #ask(): Promise<Fault | null> {
    const asked = ++this.#asked;
    if (!this.source) return this.#turn;
    this.#turn = this.requests
      .attempt({ ask: 'read-roster', source: this.source, ...this.corrections })
      .then(({ reply, fault }) => {
        // A preview stays as it was if its file can no longer be read, so that the corrections are not lost.
        if (asked !== this.#asked || (fault && this.isPreviewed)) return fault;
        this.reply = reply?.is === 'roster' ? reply : null;
        return fault;
      });
    return this.#turn;
  }
}

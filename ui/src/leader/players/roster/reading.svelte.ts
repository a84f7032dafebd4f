import { SvelteMap } from 'svelte/reactivity';
import type { Fault, Identified, Recognition, Remedy, Reply, Request, RosterEdit, Source } from '../../../protocol';
import type { Requests } from '../../requests/requests';

export type RosterReply = Extract<Reply, { is: 'roster' }>;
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

  constructor(private readonly requests: Requests) {}

  /** Reads a roster, and gives the reason if there is none to be had. A typed list keeps its edits as it grows. */
  read(source: Source): Promise<Fault | null> {
    const before = this.source && 'text' in this.source && 'text' in source ? this.source.text : null;
    if (before === null) this.forget();
    else if ('text' in source && source.text !== before) {
      this.corrections = { ...UNCORRECTED, edits: this.corrections.edits };
    }
    this.source = source;
    return this.#ask();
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

  get identified(): Identified[] {
    return (this.reply?.entries ?? []).flatMap(({ key, player }) =>
      player === null ? [] : [{ position: player, player: this.listedAs(key, player) }],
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

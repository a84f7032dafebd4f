/** The event's texts and numbers while they are being typed, and the command that saves each. */

import type { KeptFields, KeptRecord } from '../kept-fields.svelte';
import type { ActionField, Command, Fault, Guess, ReportText, Setting, Step, TimingField } from '../protocol';

/** How many players are planned for while there is neither a head count nor a name. */
export const USUAL_TROOP = '24';

export type NumberSettingName = 'decks' | 'expected' | 'minutes' | 'copies' | 'rounds' | 'rings';
type PlanPart = 'welcome' | 'practise' | 'collect' | 'games' | 'game' | 'talk';

/** Names a field by its kind, and by which one of that kind it is. */
export type FieldId =
  | ['text', 'title' | 'troop']
  | ['number', NumberSettingName]
  | ['plan', PlanPart]
  | ['questions', Step]
  | ['hands', Guess]
  | ['note', Step, question: number]
  | ['action', 'what' | 'owner' | 'due', id: number]
  | ['report', ReportText];

/** What is typed in a field. A draft with a fault was refused, and is not sent again until the leader changes it. */
interface Draft {
  id: FieldId;
  text: string;
  /** What was saved in the field when the typing began. */
  seen: string;
  fault: Fault | null;
}

/** Stands for text that is no number. It is above every field's range, so the refusal states that range. */
const UNREADABLE = 999_999;

function wholeNumber(text: string): number {
  return /^\d{1,6}$/.test(text) ? Number(text) : UNREADABLE;
}

function commandFor([kind, name, index]: FieldId, text: string, seen: string): Command {
  const numberOrNone = text === '' ? null : wholeNumber(text);
  switch (kind) {
    case 'text':
      return { do: 'configure', setting: { [name]: text } as Setting };
    case 'number': {
      const mayBeEmpty = name === 'decks' || name === 'expected';
      return { do: 'configure', setting: { [name]: mayBeEmpty ? numberOrNone : wholeNumber(text) } as Setting };
    }
    case 'plan':
      return { do: 'timing', field: { [name]: numberOrNone } as TimingField };
    case 'questions':
      return { do: 'questions', step: name, lines: text.split('\n') };
    case 'hands':
      return { do: 'hands', guess: name, count: numberOrNone ?? 0 };
    case 'note':
      return { do: 'note', slide: { step: name, question: index }, lines: text.split('\n'), seen: seen.split('\n') };
    case 'action':
      return { do: 'agree', id: index, field: { [name]: text } as ActionField };
    case 'report':
      return { do: 'report-text', text: name, lines: text.split('\n') };
  }
}

export class TypedFields {
  readonly #drafts: KeptRecord<Draft>;
  readonly #send: (command: Command) => Promise<Fault | null>;

  constructor(fields: KeptFields, send: (command: Command) => Promise<Fault | null>) {
    this.#drafts = fields.record('typed');
    this.#send = send;
  }

  draft(id: FieldId): Draft | undefined {
    return this.#drafts.current[id.join(' ')];
  }

  /** The fields that have a draft. */
  get ids(): FieldId[] {
    return Object.values(this.#drafts.current).map(({ id }) => id);
  }

  #keep(id: FieldId, draft: Draft | null): void {
    this.#drafts.update({ [id.join(' ')]: draft });
  }

  /** Notes what is typed in a field. Once that is the `saved` text again, the field follows what is saved. */
  type(id: FieldId, text: string, saved: string): void {
    this.#keep(id, text === saved ? null : { id, text, seen: this.draft(id)?.seen ?? saved, fault: null });
  }

  async save(id: FieldId, text: string): Promise<Fault | null> {
    const before = this.draft(id);
    const seen = before?.seen ?? '';
    const fault = await this.#send(commandFor(id, text, seen));
    const now = this.draft(id);
    const isRetyped = now?.text !== before?.text;
    if (!isRetyped) this.#keep(id, fault && { id, text, seen, fault });
    else if (now && !fault) this.#keep(id, { ...now, seen: text });
    return fault;
  }

  /** Saves a field that is still being typed in, and leaves its text as it is. Any refusal comes once it is left. */
  async saveSoFar(id: FieldId): Promise<void> {
    const draft = this.draft(id);
    if (!draft || draft.text === draft.seen) return;
    const fault = await this.#send(commandFor(id, draft.text, draft.seen));
    const now = this.draft(id);
    if (now && !fault) this.#keep(id, { ...now, seen: draft.text });
  }

  /** Saves what is left in a field, as leaving the field would have, unless it has been refused already. */
  async saveDraft(id: FieldId): Promise<Fault | null> {
    const draft = this.draft(id);
    return draft && !draft.fault ? this.save(id, draft.text) : null;
  }

  /** Saves what a reload or a restart left in any field. Gives the first refusal. */
  async saveLeftovers(): Promise<Fault | null> {
    const faults = await Promise.all(this.ids.map((id) => this.saveDraft(id)));
    return faults.find(Boolean) ?? null;
  }
}

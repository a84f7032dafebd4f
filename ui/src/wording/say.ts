/** Puts messages from `templates/` into words, the way `tablehop-wording` does in Rust. */

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { SvelteMap } from 'svelte/reactivity';
import type { Bundle, Messages } from '../protocol';
import type { Variables } from './ids';

type MessageId = keyof Variables;
/** The ids of the messages that have no variable. */
export type PlainId = { [Id in MessageId]: [Variables[Id]] extends [never] ? Id : never }[MessageId];

type Values<Id extends MessageId> = [Variables[Id]] extends [never]
  ? [values?: object]
  : [values: Record<Variables[Id], unknown> | (Record<Variables[Id], unknown> & Record<string, unknown>)];

/** The ids, among a value's codes, that have no message or that need a field which the value lacks. */
type Unworded<Prefix extends string, Value> = Value extends { code: infer Code extends string }
  ? `${Prefix}-${Code}` extends infer Id
    ? Id extends MessageId
      ? [Variables[Id]] extends [keyof Value]
        ? never
        : Id
      : Id
    : never
  : never;

export interface Say {
  /** Puts a message into words, with `values` as its variables. A list `x` is joined, and its length is `xCount`. */
  <Id extends MessageId>(id: Id, ...values: Values<Id>): string;
  /** A message that the app has chosen, and whose variables it has checked. */
  chosen(id: string, values: object): string;
  /** The message `PREFIX-CODE`, for a value with a code and fields. */
  coded<Prefix extends string, Value extends { code: string }>(
    prefix: Prefix,
    value: Value,
    ...unworded: [Unworded<Prefix, Value>] extends [never] ? [] : [Unworded<Prefix, Value>]
  ): string;
}

/** Matches the start of each message, as only a message's first line begins with a letter. */
const BEFORE_A_MESSAGE = /^(?=[a-z])/im;

/**
 * A bundle that parses each message when it is first wanted, since a screen says few of its thousand messages. That
 * works because no message refers to another.
 */
class LazyBundle {
  readonly #parsed: FluentBundle;
  readonly #sources = new Map<string, string>();

  constructor({ language, sources }: Bundle) {
    this.#parsed = new FluentBundle(language, { useIsolating: false });
    for (const message of sources.flatMap((source) => source.split(BEFORE_A_MESSAGE))) {
      this.#sources.set(message.slice(0, message.indexOf('=')).trim(), message);
    }
  }

  /** Puts a message into words, or gives undefined if the bundle does not have it. */
  say(id: string, values: object): string | undefined {
    const source = this.#sources.get(id);
    if (source === undefined) return undefined;
    if (!this.#parsed.hasMessage(id)) this.#parsed.addResource(new FluentResource(source));
    return format(this.#parsed, id, values);
  }
}

/** The wording that a window has been sent. */
export class Wording {
  readonly #bundles = new SvelteMap<string, LazyBundle>();

  add(bundles: Bundle[]): void {
    for (const bundle of bundles) this.#bundles.set(bundle.key, new LazyBundle(bundle));
  }

  /** Makes a `t`, which takes each message from the first of `choices` that has it. */
  sayer(choices: () => Messages[]): Say {
    const say = (id: string, values: object = {}): string => {
      for (const { key, variants } of choices()) {
        for (const wanted of [...variants.map((variant) => `${id}--${variant}`), id]) {
          const message = this.#bundles.get(key)?.say(wanted, values);
          if (message !== undefined) return message;
        }
      }
      return `⟨${id}⟩`;
    };
    const coded = (prefix: string, value: { code: string }): string => say(`${prefix}-${value.code}`, value);
    return Object.assign(say, { chosen: say, coded }) as Say;
  }
}

function format(bundle: FluentBundle, id: string, values: object): string {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    if (Array.isArray(value)) variables[`${name}Count`] = value.length;
    variables[name] = typeof value === 'number' ? value : [value].flat().map(isolated).join(', ');
  }
  let message = bundle.formatPattern(bundle.getMessage(id)?.value ?? '', variables, []);
  // The stop of "Sam W." also ends the sentence.
  for (const text of Object.values(variables)) {
    if (typeof text === 'string' && /\.\u2069?$/.test(text)) message = message.split(`${text}.`).join(text);
  }
  return message;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name as it may stand in a line of other text, where `<bdi>` cannot be used. One that runs right to left must
 * not take the words around it along. Others stay bare, as a message's selectors must.
 */
export function isolated(value: unknown): string {
  const text = String(value).replace(/\p{Bidi_Control}/gu, '');
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

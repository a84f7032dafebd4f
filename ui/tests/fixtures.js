import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers';
import { Wording } from '../src/wording/say';

export const MESSAGES = { key: 'test', language: 'en', variants: [] };

export function wordingOf(...sources) {
  const wording = new Wording();
  wording.add([{ key: MESSAGES.key, language: 'en', sources }]);
  return wording;
}

export const template = (name) => readFileSync(`../templates/en/${name}.ftl`, 'utf8');

/** Lets everything that is only waiting for a promise go on. */
export const settle = () => new Promise((done) => setImmediate(done));

/** A shell whose requests wait until the test answers them. */
export class TestShell {
  asked = [];
  revision = 0;

  async watch(show) {
    this.show = (screen, revision = ++this.revision) => show({ revision, wording: [], screen });
  }

  request(request) {
    return new Promise((settle) => this.asked.push({ request, settle }));
  }

  /** Answers the oldest request, and gives it. */
  async answer(answer = {}) {
    await settle();
    const asked = this.asked.shift();
    asked.settle({ revision: 0, reply: answer.fault ? null : { is: 'done' }, fault: null, ...answer });
    await settle();
    return asked.request;
  }
}

export function screenOf(view = {}, guidance = {}) {
  return {
    open: { identity: 'e', path: '/e.tablehop', fields: {}, view: { stage: 'set-up', people: [], ...view }, guidance },
  };
}

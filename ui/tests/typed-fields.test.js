import { beforeEach, expect, test, vi } from 'vitest';
import { KeptFields } from '../src/kept-fields.svelte';
import { TypedFields } from '../src/leader/typed-fields';

const ROUNDS = ['number', 'rounds'];

let send, typed;
beforeEach(() => {
  send = vi.fn(async () => null);
  typed = new TypedFields(new KeptFields(async () => {}), send);
});

test('what was left in any field is saved once, with no page to show it', async () => {
  typed.type(['text', 'title'], 'Camp');
  typed.type(['number', 'decks'], '');
  typed.type(['agreed', 'agreed'], 'Say hello\nShare');
  await typed.saveLeftovers();
  await typed.saveLeftovers();
  expect(send.mock.calls.flat()).toEqual([
    { do: 'configure', setting: { title: 'Camp' } },
    { do: 'configure', setting: { decks: null } },
    { do: 'agree', lines: ['Say hello', 'Share'] },
  ]);
});

test('what was refused stays with its reason, and is not sent again unasked', async () => {
  const fault = { code: 'rounds-are-fixed' };
  send.mockResolvedValueOnce(fault);
  typed.type(ROUNDS, '2');
  expect(await typed.saveLeftovers()).toBe(fault);
  await typed.saveLeftovers();
  expect([send.mock.calls.length, typed.draft(ROUNDS)]).toEqual([1, { id: ROUNDS, text: '2', fault }]);
});

test('what is typed while a save is on its way is kept', async () => {
  typed.type(ROUNDS, '2');
  const saving = typed.save(ROUNDS, '2');
  typed.type(ROUNDS, '4');
  await saving;
  expect(typed.draft(ROUNDS).text).toBe('4');
});

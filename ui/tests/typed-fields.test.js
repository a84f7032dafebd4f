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
  typed.type(['text', 'title'], 'Camp', '');
  typed.type(['number', 'decks'], '', '5');
  typed.type(['report', 'aims'], 'Say hello\nShare', '');
  await typed.saveLeftovers();
  await typed.saveLeftovers();
  expect(send.mock.calls.flat()).toEqual([
    { do: 'configure', setting: { title: 'Camp' } },
    { do: 'configure', setting: { decks: null } },
    { do: 'report-text', text: 'aims', lines: ['Say hello', 'Share'] },
  ]);
});

test('what was refused stays with its reason, and is not sent again unasked', async () => {
  const fault = { code: 'rounds-are-fixed' };
  send.mockResolvedValueOnce(fault);
  typed.type(ROUNDS, '2', '3');
  expect(await typed.saveLeftovers()).toBe(fault);
  await typed.saveLeftovers();
  expect([send.mock.calls.length, typed.draft(ROUNDS)]).toEqual([1, { id: ROUNDS, text: '2', seen: '3', fault }]);
});

test('what is typed while a save is on its way is kept', async () => {
  typed.type(ROUNDS, '2', '3');
  const saving = typed.save(ROUNDS, '2');
  typed.type(ROUNDS, '4', '3');
  await saving;
  expect(typed.draft(ROUNDS).text).toBe('4');
});

test('a note that is saved while it is typed keeps its text, and each save starts from the one before', async () => {
  const note = ['note', 'life', 0];
  typed.type(note, 'Old\nNe', 'Old');
  await typed.saveSoFar(note);
  await typed.saveSoFar(note);
  expect(typed.draft(note).text).toBe('Old\nNe');
  typed.type(note, 'Old\nNew', 'Old\nNe\nAnother leader’s');
  await typed.save(note, 'Old\nNew');
  expect(send.mock.calls.flat().map(({ lines, seen }) => [lines, seen])).toEqual([
    [['Old', 'Ne'], ['Old']],
    [
      ['Old', 'New'],
      ['Old', 'Ne'],
    ],
  ]);
  expect(typed.draft(note)).toBeUndefined();
});

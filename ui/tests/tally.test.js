import { beforeEach, expect, test, vi } from 'vitest';
import { KeptFields } from '../src/kept-fields.svelte';
import { keepField, recallFields } from '../src/phone/stored-fields';
import { Drafts } from '../src/results/drafts.svelte';
import { sendUnsent, Tally } from '../src/results/tally.svelte';
import { settle } from './fixtures';

const EMPTY = [null, null, null];
/** Two rounds and the totals. Cy has left. */
const FORM = {
  table: 2,
  seats: [
    { id: 7, label: 'Ada', whole_game: true },
    { id: 4, label: 'Bo', whole_game: true },
    { id: 9, label: 'Cy', whole_game: false },
  ],
  left: [9],
  columns: [EMPTY, EMPTY, EMPTY],
  limits: [
    { round: 1, least: 0, most: 7, doubt: null, absent: [], maybe_played: [], replaces: [0, 2] },
    { round: 2, least: 0, most: 7, doubt: null, absent: [], maybe_played: [], replaces: [1, 2] },
    { round: null, least: 0, most: 14, doubt: null, absent: [], maybe_played: [], replaces: [0, 1, 2] },
  ],
};

let enter, fields, drafts, tally;
beforeEach(() => {
  enter = vi.fn(async () => null);
  const memory = new Map();
  const storage = { getItem: (key) => memory.get(key), setItem: (key, text) => memory.set(key, text) };
  for (const name of ['sessionStorage', 'localStorage']) vi.stubGlobal(name, storage);
  fields = new KeptFields(keepField);
  fields.resume('first', {});
  drafts = new Drafts(fields);
  tally = new Tally(enter, drafts, () => ({ game: 1, form: FORM, hasPlaces: false }));
});

function type(position, ...texts) {
  texts.forEach((text, row) => tally.type(tally.columns[position], tally.rows[row], text));
  return tally.save(tally.columns[position]);
}
const sent = () => enter.mock.lastCall[0];

test('a column is sent once it is complete, with a dash for somebody who missed the round', async () => {
  await type(0, '3', '4');
  expect(enter).not.toHaveBeenCalled();
  await type(0, '3', '4', '-');
  expect(sent()).toMatchObject({ game: 1, table: 2, round: 1, seen: FORM.columns });
  expect(sent().counts.map(({ id, tricks }) => `${id}=${tricks}`)).toEqual(['7=3', '4=4', '9=null']);
  expect(drafts.keysAt(1, 2)).toEqual([]);
});

test.each([
  [0, '8', 'count-impossible'],
  [2, '8', undefined],
  [2, '15', 'count-impossible'],
  [0, 'x', 'not-a-number'],
  [0, '-', 'not-a-number'],
])('in column %i, %s is judged by the limits that came with the form', async (position, text, code) => {
  await type(position, text, '0', '0');
  expect(tally.mistake(tally.columns[position], tally.rows[0])?.code).toBe(code);
  expect(enter).toHaveBeenCalledTimes(code ? 0 : 1);
});

test('a refusal keeps what was typed, and what had been seen', async () => {
  enter.mockResolvedValueOnce({ code: 'clash' });
  await type(0, '3', '4', '0');
  expect([tally.faults.get(0).code, drafts.keysAt(1, 2).length]).toEqual(['clash', 3]);
  await tally.save(tally.columns[0]);
  expect(sent().seen).toEqual(FORM.columns);
});

test('a count that is retyped while its column is on its way is kept, and does not clash with it', async () => {
  const saving = type(0, '3', '4', '0');
  tally.type(tally.columns[0], tally.rows[0], '2');
  await saving;
  await tally.save(tally.columns[0]);
  expect([sent().counts[0].tricks, sent().seen[0]]).toEqual([2, [3, 4, 0]]);
});

test('totals replace half-typed rounds, and a round leaves another round be', async () => {
  await type(1, '1');
  await type(0, '3', '4', '0');
  expect(tally.isDraft(tally.columns[1])).toBe(true);
  await type(2, '10', '4', '0');
  expect(drafts.keysAt(1, 2)).toEqual([]);
});

test('what is half typed comes back for its own event only', async () => {
  await type(2, '12');
  await settle();
  fields.resume('second', recallFields('second'));
  expect(tally.text(tally.columns[2], tally.rows[0])).toBe('');
  fields.resume('first', recallFields('first'));
  expect([tally.text(tally.columns[2], tally.rows[0]), drafts.entryFor({ forms: [FORM] })]).toEqual(['12', 'totals']);

  tally.discard();
  await settle();
  expect(recallFields('first')).toEqual({ cells: {}, seen: {} });
});

test('two tabs keep their own half-typed tables', async () => {
  const otherFields = new KeptFields(keepField);
  otherFields.resume('first', {});
  await type(0, '1');
  new Drafts(otherFields).type('1 3 1 5', '2');
  await settle();
  expect(recallFields('first').cells).toEqual({ '1 2 1 7': '1', '1 3 1 5': '2' });
});

function showing(changes) {
  tally = new Tally(enter, drafts, () => ({ game: 1, form: { ...FORM, ...changes }, hasPlaces: false }));
}

test('a column is complete without somebody who is taken to have missed it, unless their cell is opened', async () => {
  showing({ limits: FORM.limits.map((limits) => ({ ...limits, absent: [9] })) });
  await type(0, '3', '4');
  expect(sent().counts.at(-1)).toEqual({ id: 9, tricks: null });
  tally.open(tally.columns[1], tally.rows[2]);
  await type(1, '3', '3');
  expect(enter).toHaveBeenCalledTimes(1);
  await type(1, '3', '3', '1');
  expect(sent().counts.at(-1)).toEqual({ id: 9, tricks: 1 });
});

test.each([
  [7, ['3', '4'], true],
  [7, ['3', '2'], false],
  [null, ['3', '4'], false],
])('where %s would rule out a leaver, the column %j is saved without a question: %s', async (sum, texts, isSaved) => {
  showing({
    limits: FORM.limits.map((limits) => ({ ...limits, absent: [9], maybe_played: [9], sum_without_them: sum })),
  });
  await type(0, ...texts);
  expect([enter.mock.calls.length, tally.rowInQuestion(tally.columns[0])?.label]).toEqual(
    isSaved ? [1, undefined] : [0, 'Cy'],
  );
  await type(0, ...texts, '-');
  expect(sent().counts.at(-1)).toEqual({ id: 9, tricks: null });
});

test('counts that a projected screen was not given are not sent back', async () => {
  showing({ columns: [['•', '•', '•'], EMPTY, EMPTY] });
  await type(0, '5');
  expect(sent().counts).toEqual([{ id: 7, tricks: 5 }]);
});

test('complete columns that were not answered go again, and one that is half typed stays', async () => {
  enter.mockResolvedValue({ code: 'unanswered' });
  await type(0, '3', '4', '0');
  await type(1, '5');
  enter.mockReset().mockResolvedValue(null);
  sendUnsent(enter, drafts, { game: 1, forms: [FORM], has_places: false });
  await settle();
  expect(enter.mock.calls.map(([{ round }]) => round)).toEqual([1]);
  expect([drafts.before(1), drafts.before(2)]).toEqual([
    [],
    [{ game: 1, table: 2, counts: [{ player: 7, text: '5' }] }],
  ]);
});

test('counts that come back hidden can be read until they are forgotten, and are never sent again', async () => {
  const form = { ...FORM, columns: [['•', '•', '•'], EMPTY, EMPTY] };
  tally = new Tally(enter, drafts, () => ({ game: 1, form, hasPlaces: false }));
  const shown = () => tally.rows.map((row) => tally.shown(tally.columns[0], row));
  await type(0, '3', '4', '0');
  expect(shown()).toEqual(['3', '4', '0']);
  await type(0, '2');
  expect([shown(), sent().counts]).toEqual([['2', '4', '0'], [{ id: 7, tricks: 2 }]]);
  tally.forgetSent();
  expect(shown()).toEqual(['•', '•', '•']);
});

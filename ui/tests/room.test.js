import { expect, test } from 'vitest';
import { arrivalsOf } from '../src/board/moves';
import { layOutRoom, MOST_SEATS, MOST_TABLES, seatsAround } from '../src/board/room-layout';
import { tableIdentity } from '../src/design/table-identity';

const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
const SCREENS = [
  [1870, 850],
  [780, 470],
  [350, 520],
];

test('every table of every room lies on the map and clear of the others', () => {
  for (const [width, height] of SCREENS) {
    for (const count of upTo(MOST_TABLES)) {
      for (const isCircle of [true, false]) {
        const { tables, typeSize } = layOutRoom(count, 6, isCircle, width, height);
        expect(tables).toHaveLength(count);
        tables.forEach(({ x, y }, position) => {
          expect((Math.abs(x) + 5.8) * typeSize).toBeLessThan(width / 2);
          expect((Math.abs(y) + 4.3) * typeSize).toBeLessThan(height / 2);
          const isClear = (other) => Math.abs(other.x - x) > 11.6 || Math.abs(other.y - y) > 8.6;
          expect(tables.slice(0, position).every(isClear)).toBe(true);
        });
      }
    }
  }
});

test('a circle runs clockwise, and looks the same on the projector and on the laptop', () => {
  const shape = (count, width, height) =>
    layOutRoom(count, 5, true, width, height).tables.map(({ x, y }) => [Math.sign(x), Math.sign(y)].join());
  expect(shape(6, 1870, 850)).toEqual(['-1,-1', '0,-1', '1,-1', '1,1', '0,1', '-1,1']);
  for (const count of upTo(MOST_TABLES)) expect(shape(count, 540, 400)).toEqual(shape(count, 1870, 850));
});

test('no two seats of a table share any room', () => {
  for (const seats of upTo(MOST_SEATS).map(seatsAround)) {
    seats.forEach((seat, position) => {
      const isClear = ({ x, y, width }) =>
        Math.abs(y - seat.y) > 1.5 || Math.abs(x - seat.x) > (width + seat.width) / 2;
      expect(seats.slice(0, position).every(isClear)).toBe(true);
    });
  }
});

test('moves are listed by name, which tells nothing of who won', () => {
  const view = {
    names: ['Ada', 'Bo', 'Cy', 'Di'].map((label) => ({ label })),
    moves: [
      { label: 'Di', from: 1, to: 2, direction: 'up', tie: false },
      { label: 'Ada', from: 1, to: 3, direction: 'down', tie: true },
    ],
    joining: [{ label: 'Bo', table: 1 }],
  };
  expect(arrivalsOf(view)).toEqual([
    { label: 'Ada', from: 1, to: 3, tie: true },
    { label: 'Bo', from: null, to: 1, tie: false },
    { label: 'Di', from: 1, to: 2, tie: false },
  ]);
});

test('no two of 144 tables have the same emblem in the same colour, as on paper', () => {
  expect(new Set(upTo(144).map((table) => JSON.stringify(tableIdentity(table)))).size).toBe(144);
  expect(tableIdentity(25)).toEqual({ emblem: tableIdentity(1).emblem, colour: 'var(--table-3)' });
});

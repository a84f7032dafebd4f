/** Where the map of the room puts its tables and seats. Lengths are multiples of the size of a name's type. */

export interface Point {
  x: number;
  y: number;
}

export interface Seat extends Point {
  /** The width that is free for a name. */
  width: number;
}

interface RoomLayout {
  /** The tables' centres, clockwise from the top left, measured from the middle of the map. */
  tables: Point[];
  /** The size of a name's type, in pixels. */
  typeSize: number;
}

export const MOST_TABLES = 12;
export const MOST_SEATS = 8;
const TABLE_WIDTH = 12;
const TABLE_HEIGHT = 9.3;
const HEIGHT_FOR_FOUR = 7.2;
/** The space that a projector and an upright phone leave for the map, in pixels. */
const PROJECTOR = { width: 1870, height: 850 };
const UPRIGHT_PHONE = { width: 350, height: 520 };
const SHARED_ROW = 5.7;
const OWN_ROW = 9;
const INNER_ROW = 2;
const ROW_HEIGHT = 1.55;
/** Tables are drawn apart to fill the map, but no further than this many times their own size. */
const MOST_SPREAD = 1.45;

export function mostSeats(tables: { players: string[] }[]): number {
  return Math.max(...tables.map(({ players }) => players.length));
}

/** A table's seats in reading order, measured from its middle. Half are above it and half below, in rows of two. */
export function seatsAround(count: number): Seat[] {
  const half = (people: number, side: 1 | -1): Seat[] =>
    Array.from({ length: people }, (_, position) => {
      const y = side * (INNER_ROW + Math.floor(position / 2) * ROW_HEIGHT);
      const isAlone = position === people - 1 && position % 2 === 0;
      if (isAlone) return { x: 0, y, width: OWN_ROW };
      return { x: ((position % 2 ? 1 : -1) * (SHARED_ROW + 0.2)) / 2, y, width: SHARED_ROW };
    });
  const seats = [...half(Math.ceil(count / 2), -1), ...half(Math.floor(count / 2), 1)];
  return seats.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** A ring with this many tables down each side between its top and bottom rows, in columns and rows from its middle. */
function ring(count: number, down: number): Point[] {
  const top = Math.ceil(count / 2) - down;
  const bottom = Math.floor(count / 2) - down;
  const edge = { x: (top - 1) / 2, y: (down + 1) / 2 };
  const line = (length: number, place: (position: number) => Point): Point[] =>
    Array.from({ length }, (_, position) => place(position));
  return [
    ...line(top, (position) => ({ x: position - edge.x, y: -edge.y })),
    ...line(down, (position) => ({ x: edge.x, y: position + 1 - edge.y })),
    ...line(bottom, (position) => ({ x: (bottom - 1) / 2 - position, y: edge.y })),
    ...line(down, (position) => ({ x: -edge.x, y: edge.y - 1 - position })),
  ];
}

function arrangements(count: number, isCircle: boolean): Point[][] {
  const row = Array.from({ length: count }, (_, position) => ({ x: position - (count - 1) / 2, y: 0 }));
  const found = count <= 2 || !isCircle ? [row, row.map(({ x }) => ({ x: 0, y: x }))] : [];
  for (let down = 0; Math.ceil(count / 2) - down >= 2; down++) found.push(ring(count, down));
  return found;
}

function extent(places: Point[]): { columns: number; rows: number } {
  return {
    columns: 2 * Math.max(...places.map(({ x }) => x)) + 1,
    rows: 2 * Math.max(...places.map(({ y }) => y)) + 1,
  };
}

/** The arrangement in which names are largest on a projector, so that every map of a room shows it the same way. */
function bestArrangement(count: number, isCircle: boolean, isUpright: boolean): Point[] {
  const { width, height } = isUpright ? UPRIGHT_PHONE : PROJECTOR;
  const typeSize = (places: Point[]): number => {
    const { columns, rows } = extent(places);
    return Math.min(width / (columns * TABLE_WIDTH), height / (rows * TABLE_HEIGHT));
  };
  return arrangements(count, isCircle).reduce((best, places) => (typeSize(places) > typeSize(best) ? places : best));
}

/** Lays out `count` tables of up to `seats` players each, in a box of this many pixels. */
export function layOutRoom(count: number, seats: number, isCircle: boolean, width: number, height: number): RoomLayout {
  const places = bestArrangement(count, isCircle, height > width);
  const { columns, rows } = extent(places);
  const tableHeight = seats > 4 ? TABLE_HEIGHT : HEIGHT_FOR_FOUR;
  const typeSize = Math.min(width / (columns * TABLE_WIDTH), height / (rows * tableHeight));
  const across = Math.min(width / typeSize / columns, TABLE_WIDTH * MOST_SPREAD);
  const down = Math.min(height / typeSize / rows, tableHeight * MOST_SPREAD);
  return { tables: places.map(({ x, y }) => ({ x: x * across, y: y * down })), typeSize };
}

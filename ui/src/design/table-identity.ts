/** The tables' emblems and colours. `crates/print/src/design.rs` has the same for paper. */

import animals from '../../../design/animals.json';
import soberEmblems from '../../../design/emblems.json';
import { currentLook } from './look.svelte';
import { ringOf } from './rings.svelte';

interface TableIdentity {
  /** The table's emblem, as an SVG path in a square of 24 units. */
  emblem: string;
  /** The table's colour, as CSS writes it. Where there are several rings, it is its ring's. */
  colour: string;
}

/** How many colours `tokens.css` has for tables. */
const COLOURS = 12;
/** Which of those each ring has. They are in the order of the colours' names in the message `ring`. */
const RING_COLOURS = [2, 10, 3, 4, 1, 7, 6, 8, 5, 12, 11, 9];

export function ringColour(ring: number): string {
  return `var(--table-${RING_COLOURS[(ring - 1) % COLOURS]})`;
}

/** A table's own colour. Each time that the colours come round they shift by one, so an emblem returns in another. */
export function tableColour(table: number): string {
  const position = table - 1;
  return `var(--table-${((position + Math.floor(position / COLOURS)) % COLOURS) + 1})`;
}

export function tableIdentity(table: number): TableIdentity {
  const emblems = currentLook() === 'sober' ? soberEmblems : animals;
  const ring = ringOf(table);
  return {
    emblem: emblems[(table - 1) % emblems.length]?.path ?? '',
    colour: ring === null ? tableColour(table) : ringColour(ring),
  };
}

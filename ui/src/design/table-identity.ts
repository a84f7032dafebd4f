import animals from '../../../design/animals.json';
import soberEmblems from '../../../design/emblems.json';
import { currentLook } from './look.svelte';

interface TableIdentity {
  /** The table's emblem, as an SVG path in a square of 24 units. */
  emblem: string;
  /** The table's colour, as CSS writes it. */
  colour: string;
}

/**
 * A table's emblem and colour. When the emblems come round again, each takes the next colour.
 * `crates/print/src/design.rs` does the same for paper.
 */
export function tableIdentity(table: number): TableIdentity {
  const emblems = currentLook() === 'sober' ? soberEmblems : animals;
  const position = table - 1;
  const lap = Math.floor(position / emblems.length);
  return {
    emblem: emblems[position % emblems.length]?.path ?? '',
    colour: `var(--table-${((position + lap) % emblems.length) + 1})`,
  };
}

import animals from '../../../design/animals.json';

interface TableIdentity {
  /** The table's animal, as an SVG path in a square of 24 units. */
  animal: string;
  /** The table's colour, as CSS writes it. */
  colour: string;
}

/**
 * A table's animal and colour. When the animals come round again, each takes the next colour.
 * `crates/print/src/design.rs` does the same for paper.
 */
export function tableIdentity(table: number): TableIdentity {
  const position = table - 1;
  const lap = Math.floor(position / animals.length);
  return {
    animal: animals[position % animals.length]?.path ?? '',
    colour: `var(--table-${((position + lap) % animals.length) + 1})`,
  };
}

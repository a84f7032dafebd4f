import type { BoardView } from '../protocol';

/** Somebody who goes to a table, with nothing that tells whether they won or lost. */
export interface Arrival {
  label: string;
  /** The table that they leave, or null for a latecomer. */
  from: number | null;
  to: number;
  tie: boolean;
}

/** Lists everybody who goes to a table, by the alphabet, since the view's own order has each table's winner first. */
export function arrivalsOf({ moves, joining, names }: BoardView): Arrival[] {
  const positions = new Map(names.map(({ label }, position) => [label, position]));
  const all: Arrival[] = [
    ...moves.map(({ label, from, to, tie }) => ({ label, from, to, tie })),
    ...joining.map(({ label, table }) => ({ label, from: null, to: table, tie: false })),
  ];
  return all.sort((a, b) => (positions.get(a.label) ?? 0) - (positions.get(b.label) ?? 0));
}

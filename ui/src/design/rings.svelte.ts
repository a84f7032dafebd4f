import type { Rings } from '../protocol';

/** The things that belong to one ring's tables. The ring is null where there is only one. */
export interface OfRing<T> {
  ring: number | null;
  items: T[];
}

let firstTables = $state.raw<Rings>([1]);

/** Has the window's tables follow the event's rings. The component at the window's root calls it. */
export function followRings(rings: () => Rings | undefined): void {
  // Every screen brings a new list, and only one that differs is to redraw the tables.
  const spelt = $derived(JSON.stringify(rings() ?? [1]));
  $effect.pre(() => {
    firstTables = JSON.parse(spelt) as Rings;
  });
}

/** The rings' numbers, or none where there is only one ring. */
export function ringNumbers(): number[] {
  return firstTables.length > 1 ? firstTables.map((_, position) => position + 1) : [];
}

/** A table's ring, where there are several. */
export function ringOf(table: number): number | null {
  return firstTables.length > 1 ? firstTables.filter((first) => first <= table).length : null;
}

/** Sorts things into their tables' rings, and keeps their order within each. A ring may have none. */
export function byRing<T>(items: T[], tableOf: (item: T) => number): OfRing<T>[] {
  const rings = ringNumbers();
  if (!rings.length) return [{ ring: null, items }];
  const groups = rings.map((ring): OfRing<T> => ({ ring, items: [] }));
  for (const item of items) groups[(ringOf(tableOf(item)) ?? 1) - 1]?.items.push(item);
  return groups;
}

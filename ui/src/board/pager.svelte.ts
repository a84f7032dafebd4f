import { byRing, type OfRing } from '../design/rings.svelte';

export const TABLES_ON_A_PAGE = 12;

/** Turns pages by itself, for as long as the component that made it lives. */
export class Pager {
  #turns = $state(0);
  readonly pages: number;

  /** `count` gives the number of pages, and each stays for this many `seconds`. */
  constructor(count: () => number, seconds = 10) {
    this.pages = $derived(Math.max(1, count()));
    $effect(() => {
      this.#turns = 0;
      if (this.pages === 1) return;
      const timer = setInterval(() => this.#turns++, seconds * 1000);
      return () => clearInterval(timer);
    });
  }

  get place(): { page: number; pages: number } {
    return { page: (this.#turns % this.pages) + 1, pages: this.pages };
  }

  /** The current page's even share of the items. */
  of<T>(items: T[]): T[] {
    return shareOf(items, this.place.page, this.pages);
  }
}

function shareOf<T>(items: T[], page: number, pages: number): T[] {
  const edge = (page: number): number => Math.ceil((items.length * page) / pages);
  return items.slice(edge(page - 1), edge(page));
}

/** Gives each ring's tables a page, or several if one would not hold them. */
export function pagesByRing<T extends { number: number }>(tables: T[]): OfRing<T>[] {
  return byRing(tables, ({ number }) => number).flatMap(({ ring, items }) => {
    const pages = Math.ceil(items.length / TABLES_ON_A_PAGE);
    return Array.from({ length: pages }, (_, index) => ({ ring, items: shareOf(items, index + 1, pages) }));
  });
}

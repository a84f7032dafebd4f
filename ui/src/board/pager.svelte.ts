export const TABLES_ON_A_PAGE = 12;
const SECONDS_ON_A_PAGE = 10;

/** Turns pages by itself, for as long as the component that made it lives. */
export class Pager {
  #turns = $state(0);
  readonly pages: number;

  /** `count` gives the number of pages. */
  constructor(count: () => number) {
    this.pages = $derived(Math.max(1, count()));
    $effect(() => {
      if (this.pages === 1) return;
      const timer = setInterval(() => this.#turns++, SECONDS_ON_A_PAGE * 1000);
      return () => clearInterval(timer);
    });
  }

  get place(): { page: number; pages: number } {
    return { page: (this.#turns % this.pages) + 1, pages: this.pages };
  }

  /** The current page's even share of the items. */
  of<T>(items: T[]): T[] {
    const edge = (page: number): number => Math.ceil((items.length * page) / this.pages);
    return items.slice(edge(this.place.page - 1), edge(this.place.page));
  }
}

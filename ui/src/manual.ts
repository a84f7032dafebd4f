/** The leader's pages in `docs/leader`, as `scripts/manual.js` builds them in. Players' phones are never sent them. */

export interface ManualPage {
  /** The name of the page's file, by which other pages link to it. */
  name: string;
  title: string;
  html: string;
}

/** The manual's pages by language, in reading order. */
export type Manual = Record<string, ManualPage[]>;

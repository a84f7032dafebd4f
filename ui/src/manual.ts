/** The leader's pages in `docs/leader`, as `scripts/manual.js` builds them in. Players' phones are never sent them. */

export interface ManualPage {
  /** Its file's, as links in the pages have it. */
  name: string;
  title: string;
  html: string;
}

/** By language, in reading order. */
export type Manual = Record<string, ManualPage[]>;

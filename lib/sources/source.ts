/** One thing that a source says about a category: a listing, a text, a page, or only that it exists. */
export interface SourceRow {
  category: string;
  url?: string;
  title?: string;
  description?: string;
  html?: string;
  /** How far to trust the category, from 0 to 1. Without it, fully. */
  trust?: number;
  /** The text adds to a listing that another row gives, so the URL is not counted again. */
  isExtra?: boolean;
}

export interface Source {
  /** When the directory looked like this: a year or a full date. */
  date: string;
  /** URL keys that the source itself asks to keep out of the keywords. */
  excluded?: Set<string>;
  rows(): AsyncIterable<SourceRow>;
}

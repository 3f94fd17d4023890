import type { Coordinates } from "../core/index/coordinates.ts";
import type { Page } from "../core/pageparse/page.ts";

/** One thing that a source says about a category: a listing, a text, a page, or only that it exists. */
export interface SourceRow {
  category: string;
  url?: string;
  title?: string;
  description?: string;
  /** Where the place lies that the category stands for. */
  coordinates?: Coordinates;
  html?: string;
  /** In place of `html`, a page that PageParse has read already. */
  page?: Page;
  /** How far to trust the category, from 0 to 1. Without it, fully. At 0 the row gives no keyword or example. */
  trust?: number;
  /** The category's path is a guess, unless another row names it or a path below it. */
  isInferred?: boolean;
  /** The text adds to a listing that another row gives, so the URL is not counted again. */
  isExtra?: boolean;
  /** Nobody has checked the page. It is left out if it is an error page, a bot check or a parked domain. */
  isUnchecked?: boolean;
}

/** The paths of the categories that list a URL. */
export type CategoriesOf = (url: string) => string[];

export interface Source {
  /** When the directory looked like this: a year or a full date. */
  date: string;
  /** URL keys that the source itself asks to keep out of the keywords. */
  excluded?: Set<string>;
  rows(): AsyncIterable<SourceRow>;
}

/** Pages without categories. They are read last, and matched by URL with the other sources' listings. */
export interface PageSource {
  rowsFor(categoriesOf: CategoriesOf): AsyncIterable<SourceRow>;
}

/** A time as an index records it: "2026-03-01". */
export function isoDayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export function latestDate(sources: readonly Source[]): string {
  const dates = sources.map(({ date }) => date);
  return dates.sort().at(-1) ?? "";
}

import type { Bookmark, Extra } from "../../catalogue/links/bookmark.ts";
import type { CheckedSubject } from "../../core/classify/subject.ts";
import type { Outcome } from "../sources/crawl-folder.ts";

/** What a crawler found at an address. */
export interface Site {
  state: Outcome;
  /** Why, as a sentence. */
  detail: string;
  leadsTo?: string;
}

/** One page, row, line or bookmark of any input. It has a `subject` to classify, or an `error`, or is an `extra`. */
export interface Item {
  /** What names it in JSON. */
  id: unknown;
  /** What names it to people. */
  name: string;
  /** The input that it came from. */
  file: string;
  /** The input's own columns, for a table of the results. */
  cells: [heading: string, cell: string][];
  /** How many rows of its table were left out just above it, such as blank ones. */
  gap?: number;
  subject?: CheckedSubject;
  /** Of a link in a list or a table, as it came. */
  bookmark?: Bookmark;
  /** A folder, a separator or a bookmarklet, which has no category. */
  extra?: Extra;
  site?: Site;
  error?: string;
}

/** An input that could not be read, or not to its end. */
export function failure(file: string, error: string): Item {
  return { id: file, name: file, file, cells: [], error };
}

/** A page that its address names. Without HTML, the address is all that can be classified. */
export function pageAt(url: string, file: string, html?: string): Item {
  return { id: url, name: url, file, cells: [["url", url]], subject: { url, html } };
}

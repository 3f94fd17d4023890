import { writeCsv } from "../../../catalogue/formats/csv.ts";
import type { Draft } from "../../../core/pageparse/page.ts";
import type { Fit } from "../../../odp/editing/fit.ts";
import type { SiteReading } from "../../../odp/editing/site-reading.ts";
import { findDuplicates } from "./entry.ts";
import type { Review } from "./messages.ts";

/** An entry, and what is known of it so far. It is stored as it is, so it stays plain JSON and new fields are optional. */
export interface StoredRow {
  /** Rises in the order in which the entries were added. */
  id: number;
  /** The entry's address, by which Forget finds a site's rows. */
  url: string;
  entry: Draft;
  review?: Review;
  reading?: Omit<SiteReading, "page">;
}

/** A row as it stands among the others. */
export interface Row extends StoredRow {
  /** Its place in the queue, from 1. */
  number: number;
  /** The number of an earlier entry with the same address. */
  duplicateOf?: number;
}

const VERDICT_ORDER: (Fit["verdict"] | undefined)[] = ["no", "unsure", "yes", undefined];

export function numbered(rows: StoredRow[]): Row[] {
  const duplicates = findDuplicates(rows.map(({ entry }) => entry));
  return rows.map((row, place) => ({ ...row, number: place + 1, duplicateOf: duplicates[place] }));
}

/** A site that could not be checked is worth another try. */
export function isUnread({ reading }: StoredRow): boolean {
  return reading === undefined || reading.state === "unchecked";
}

/** Entries that fit, and those in no category, keep their order. */
export function misplacedFirst(rows: Row[]): Row[] {
  const rankOf = ({ review }: Row): number => VERDICT_ORDER.indexOf(review?.fit?.verdict);
  const plausibilityOf = ({ review }: Row): number =>
    review?.fit && review.fit.verdict !== "yes" ? review.fit.plausibility : 1;
  return [...rows].sort((a, b) => rankOf(a) - rankOf(b) || plausibilityOf(a) - plausibilityOf(b));
}

type Cell = string | number | undefined | null;

/** The second to fifth columns are the entry as given, so the file can be pasted again. */
const COLUMNS: Record<string, (row: Row) => Cell> = {
  number: ({ number }) => number,
  url: ({ entry }) => entry.url,
  title: ({ entry }) => entry.title,
  description: ({ entry }) => entry.description,
  category: ({ entry }) => entry.category,
  fits: ({ review }) => review?.fit?.verdict,
  fit_reason: ({ review }) => review?.fit?.reason,
  answer: ({ review }) => review?.answer,
  suggestion: ({ review }) => review?.suggestions[0]?.path,
  confidence: ({ review }) => review?.suggestions[0]?.confidence,
  words: ({ review }) => review?.suggestions[0]?.words.join(" "),
  other_suggestions: ({ review }) =>
    review?.suggestions
      .slice(1)
      .map(({ path }) => path)
      .join(" "),
  listed_in: ({ review }) => review?.listedIn.join(" "),
  duplicate_of: ({ duplicateOf }) => duplicateOf,
  site_state: ({ reading }) => reading?.state,
  moved_to: ({ reading }) => reading?.movedTo,
};

export function queueCsv(rows: Row[]): string {
  const cells = rows.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row) ?? ""));
  return writeCsv(Object.keys(COLUMNS), cells);
}

import type { Resolution } from "../../../core/search/resolve.ts";
import type { SiteReading } from "../../../odp/editing/site-reading.ts";
import type { Result } from "../../classify/result.ts";
import type { DecidedRow } from "../../storage/user/decision-for.ts";
import type { Assessment, Offer } from "../assistant/messages.ts";
import type { Receipt } from "../corrections/messages.ts";

/** The assistant's assessment of an entry, and the result that the CSV gives. */
export interface Review
  extends Pick<Assessment, "groups" | "notes" | "fit" | "warnings" | "listing">,
    Pick<Result, "answer" | "suggestions" | "regional" | "isLocal"> {
  /** The entry's category is not one that the index has, so the fit waits until the user says what it means. */
  question?: Resolution;
}

export interface Reading extends Omit<SiteReading, "page"> {
  /** The review was made without the site's text, which is never stored. */
  isOld?: boolean;
}

/** An entry, and what is known of it so far. It is stored as it is, so it stays plain JSON and new fields are optional. */
export interface StoredRow extends DecidedRow {
  /** Rises in the order in which the entries were added. */
  id: number;
  /** The entry's address, by which Forget finds a site's rows. */
  url: string;
  /** The input's other cells, by their headings in the CSV. */
  cells?: Record<string, string>;
  review?: Review;
  /** The review is shown until a new one has been made. */
  isOutdated?: boolean;
  reading?: Reading;
  /** Takes back the correction that the decision made. */
  lesson?: Receipt;
}

/** What an input gives. Only the queue's own CSV has more than the entry and its other cells. */
export type NewRow = Pick<StoredRow, "entry" | "cells" | "edited" | "decision" | "reading">;

/** A row as it stands among the others. */
export interface Row extends StoredRow {
  /** Its place in the queue, from 1. */
  number: number;
  /** The number of the first entry with the same address, if that is an earlier one. */
  duplicateOf?: number;
}

export function numbered(rows: StoredRow[]): Row[] {
  const firsts = new Map<string, number>();
  return rows.map((row, place) => {
    const duplicateOf = firsts.get(row.key);
    if (!duplicateOf) firsts.set(row.key, place + 1);
    return { ...row, number: place + 1, duplicateOf };
  });
}

export function isUnchecked({ review, isOutdated }: StoredRow): boolean {
  return !review || isOutdated === true;
}

/** A site that could not be checked is worth another try. */
export function isUnread({ reading }: StoredRow): boolean {
  return reading === undefined || reading.state === "unchecked" || reading.isOld === true;
}

/** The category that may suit an entry better, unless it is plainly misplaced. */
export function betterNearby({ review }: StoredRow): string | undefined {
  return review?.fit?.verdict === "no" ? undefined : review?.fit?.betterIn;
}

/** The first suggestion that the row shows. For a local site it is a Regional one. */
export function firstOffer({ review }: StoredRow): Offer | undefined {
  return review?.groups[0]?.offers[0];
}

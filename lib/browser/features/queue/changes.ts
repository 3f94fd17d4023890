import type { Draft } from "../../../core/pageparse/page.ts";
import { MOST_ENTRIES } from "./entry.ts";
import { isUnread, type StoredRow } from "./row.ts";

/** How many of the entries were not added. */
export interface Addition {
  alreadyThere: number;
  overLimit: number;
}

/** What a check, or a reading of its site, found for a row. */
export type Finding = Pick<StoredRow, "id" | "entry" | "review" | "reading">;

const keyOf = ({ url, title, description, category }: Draft): string =>
  JSON.stringify([url, title, description, category]);

/**
 * The rows to write so that a queue holds `entries` too. Adding a list twice adds it once, though repeats within
 * it stay. An entry that is there already is to be checked again, unless that would lose what its site said.
 */
export function planAddition(rows: StoredRow[], entries: Draft[]): Addition & { changed: StoredRow[] } {
  const unmatched = new Map(rows.map(({ entry }): [string, StoredRow[]] => [keyOf(entry), []]));
  for (const row of rows) unmatched.get(keyOf(row.entry))?.push(row);
  const matches = entries.map((entry) => unmatched.get(keyOf(entry))?.shift());
  const known = matches.filter((row) => row !== undefined);
  const fresh = entries.filter((_, place) => !matches[place]);
  const nextId = (rows.at(-1)?.id ?? 0) + 1;
  const added = fresh
    .slice(0, Math.max(0, MOST_ENTRIES - rows.length))
    .map((entry, place) => ({ id: nextId + place, url: entry.url, entry }));
  return {
    changed: [...known.filter(isUnread).map(({ review: _, ...row }) => row), ...added],
    alreadyThere: known.length,
    overLimit: fresh.length - added.length,
  };
}

/**
 * The row with a finding in it, or nothing if that comes too late: meanwhile the row has gone, its id has passed
 * to another entry, or another tab has read its site.
 */
export function withFinding(row: StoredRow | undefined, finding: Finding): StoredRow | undefined {
  if (!row || keyOf(row.entry) !== keyOf(finding.entry) || !isUnread(row)) return undefined;
  return { ...row, review: finding.review, ...(finding.reading && { reading: finding.reading }) };
}

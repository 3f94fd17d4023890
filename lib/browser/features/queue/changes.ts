import type { Draft } from "../../../core/pageparse/page.ts";
import { tidy } from "../../../core/text/words.ts";
import { currentEntry, rowKeyOf } from "../../storage/user/decision-for.ts";
import type { CorrectionRequest } from "../corrections/messages.ts";
import { MOST_ENTRIES } from "./entry.ts";
import { groupBy } from "./group-by.ts";
import { isUnread, type NewRow, type StoredRow } from "./row.ts";

/** Names a row in a change. After Clear, its id alone may have passed to another entry. */
export type RowName = Pick<StoredRow, "id" | "entry">;

export interface AdditionRequest {
  entries: NewRow[];
  /** Rows that came from the same input when its columns were read another way. */
  replacing?: RowName[];
}

export interface Addition {
  added: RowName[];
  alreadyThere: number;
  /** Of those, how many came with another decision than the one that stays. */
  decidedOtherwise: number;
  overLimit: number;
}

/** What a check, or a reading of its site, found for the entry as it then stood. */
export type Check = Pick<StoredRow, "id" | "filedIn" | "review" | "reading"> & { checked: Draft };

/** What the user changes. Null removes a field, as a message cannot carry `undefined`. */
export type Fields = { [Name in "filedIn" | "edited" | "decision"]?: StoredRow[Name] | null };
export interface Edit extends RowName {
  fields: Fields;
  /** The correction that the decision among the fields is to make. */
  teaching?: CorrectionRequest;
}

/** Spaces do not count, since a spreadsheet may change them. */
const textKeyOf = ({ url, title, description }: Draft): string =>
  JSON.stringify([url, title, description].map(tidy));

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function isNamed(row: StoredRow | undefined, { entry }: RowName): row is StoredRow {
  return row !== undefined && isSame(row.entry, entry);
}

/**
 * The rows to remove and to write so that a queue holds the entries too. Adding a list twice adds it once, though
 * repeats within it stay. An entry that is there already is checked again, unless that would lose what its site said.
 */
export function planAddition(
  stored: StoredRow[],
  { entries, replacing = [] }: AdditionRequest,
): Addition & { removed: number[]; changed: StoredRow[] } {
  const byId = new Map(stored.map((row) => [row.id, row]));
  const replaced = new Set(
    replacing.flatMap((name) => [byId.get(name.id)].filter((row) => isNamed(row, name))),
  );
  const rows = stored.filter((row) => !replaced.has(row));
  const unmatched = groupBy(rows, ({ entry }) => textKeyOf(entry));
  const forerunners = groupBy(replaced, ({ url }) => url);
  // With another column for the address, only its place in the input tells which row an entry was.
  const inOrder = entries.length === replaced.size ? [...replaced] : [];
  const nextId = (stored.at(-1)?.id ?? 0) + 1;
  const known: StoredRow[] = [];
  const fresh: StoredRow[] = [];
  let decidedOtherwise = 0;
  for (const [number, given] of entries.entries()) {
    const { url, category } = given.entry;
    const alike = unmatched.get(textKeyOf(given.entry)) ?? [];
    const place = alike.findIndex((row) => row.entry.category === category || row.filedIn === category);
    if (place < 0) {
      const work = workOn(forerunners.get(url)?.shift() ?? inOrder[number], url);
      fresh.push({ ...given, ...work, id: nextId + fresh.length, url, key: rowKeyOf(url) });
      continue;
    }
    const [row] = alike.splice(place, 1);
    if (row.decision && given.decision && !isSame(row.decision, given.decision)) decidedOtherwise++;
    known.push({ ...given, ...row, ...(isUnread(row) && { isOutdated: true }) });
  }
  const added = fresh.slice(0, Math.max(0, MOST_ENTRIES - rows.length));
  return {
    removed: [...replaced].map(({ id }) => id),
    changed: [...known, ...added],
    added: added.map(({ id, entry }) => ({ id, entry })),
    alreadyThere: known.length,
    decidedOtherwise,
    overLimit: fresh.length - added.length,
  };
}

/** What outlasts a change of the columns. */
function workOn(row: StoredRow | undefined, url: string): Partial<StoredRow> {
  const { edited, decision, lesson } = row ?? {};
  const reading = row?.url === url ? row.reading : undefined;
  return withoutBlanks({ edited, decision, lesson, reading: reading && { ...reading, isOld: true } });
}

/**
 * The row with what a check found, or nothing if that comes too late: meanwhile the row has gone or was edited,
 * or another tab has read its site.
 */
export function withCheck(row: StoredRow | undefined, { checked, ...found }: Check): StoredRow | undefined {
  if (!row || !isSame(currentEntry(row), checked) || !isUnread(row)) return undefined;
  return withoutBlanks({ ...row, ...withoutBlanks(found), isOutdated: undefined });
}

/** A site's own text says more than a reworded entry, so only another category outdates a review that had it. */
export function withEdit(row: StoredRow | undefined, edit: Edit): StoredRow | undefined {
  if (!isNamed(row, edit)) return undefined;
  const { fields } = edit;
  const isOutdated = "filedIn" in fields || ("edited" in fields && isUnread(row));
  const outdating = isOutdated && { isOutdated, reading: row.reading && { ...row.reading, isOld: true } };
  return withoutBlanks({ ...row, ...fields, ...outdating }) as StoredRow;
}

function withoutBlanks<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field != null)) as Value;
}

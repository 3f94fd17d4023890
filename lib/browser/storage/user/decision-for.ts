import type { Table } from "dexie";
import type { Draft } from "../../../core/pageparse/page.ts";
import { urlKey } from "../../../core/url/url.ts";
import type { Decision } from "../../../odp/editing/decision.ts";
import { userDatabase } from "./database.ts";

export type Texts = Pick<Draft, "title" | "description">;

/** What the form assistant needs to know of a row of the Queue tab, which owns its other fields. */
export interface DecidedRow {
  /** The same for all spellings of an address. */
  key: string;
  /** As it was given. */
  entry: Draft;
  /** The path that the entry's category turned out to mean. */
  filedIn?: string;
  edited?: Texts;
  decision?: Decision;
}

export interface Decided {
  decision: Decision;
  entry: Draft;
  isEdited: boolean;
}

export const rowKeyOf = (url: string): string => urlKey(url) ?? url;

/** The entry with the editor's changes. */
export function currentEntry({ entry, filedIn, edited }: DecidedRow): Draft {
  return { ...entry, ...edited, category: filedIn ?? entry.category };
}

/**
 * The decision made in the queue for an address. Where it was submitted twice, the `texts` of its form tell which
 * entry is meant. If they do not, it is the one that stays, since the other was rejected as its repeat.
 */
export async function decisionFor(url: string, texts?: Texts): Promise<Decided | undefined> {
  const key = rowKeyOf(url);
  const rows = await (userDatabase.queue as Table as Table<DecidedRow>).where({ key }).toArray();
  const isMeant = ({ title, description }: Texts): boolean =>
    title === texts?.title && description === texts.description;
  const meant = rows.filter((row) => isMeant(row.entry) || isMeant(currentEntry(row)));
  const decided = (meant.length > 0 ? meant : rows).filter(({ decision }) => decision);
  const row = decided.find(({ decision }) => decision?.kind !== "reject") ?? decided[0];
  return (
    row?.decision && { decision: row.decision, entry: currentEntry(row), isEdited: row.edited !== undefined }
  );
}

import type { Draft } from "../../../core/pageparse/page.ts";

/** A queue takes this many entries. The largest categories have a few hundred. */
export const MOST_ENTRIES = 5000;

export interface EntryList<Entry = Draft> {
  entries: Entry[];
  /** What was left out, in sentences. */
  problems: string[];
}

export function withinLimit<Entry>({ entries, problems }: EntryList<Entry>): EntryList<Entry> {
  if (entries.length <= MOST_ENTRIES) return { entries, problems };
  const [most, all] = [MOST_ENTRIES, entries.length].map((count) => count.toLocaleString("en"));
  return {
    entries: entries.slice(0, MOST_ENTRIES),
    problems: [`Only the first ${most} of ${all} entries are checked.`, ...problems],
  };
}

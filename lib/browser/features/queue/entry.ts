import type { Draft } from "../../../core/pageparse/page.ts";
import { urlKey } from "../../../core/url/url.ts";

/** A queue takes this many entries. The largest categories have a few hundred. */
export const MOST_ENTRIES = 5000;

export interface EntryList {
  entries: Draft[];
  /** What was left out, in sentences. */
  problems: string[];
}

export function withinLimit({ entries, problems }: EntryList): EntryList {
  if (entries.length <= MOST_ENTRIES) return { entries, problems };
  const [most, all] = [MOST_ENTRIES, entries.length].map((count) => count.toLocaleString("en"));
  return {
    entries: entries.slice(0, MOST_ENTRIES),
    problems: [`Only the first ${most} of ${all} entries are checked.`, ...problems],
  };
}

/** For each entry, the number (from 1) of an earlier one with the same address, if there is one. */
export function findDuplicates(entries: Draft[]): (number | undefined)[] {
  const firsts = new Map<string, number>();
  return entries.map(({ url }, place) => {
    const key = urlKey(url) ?? url;
    const first = firsts.get(key);
    firsts.set(key, first ?? place + 1);
    return first;
  });
}

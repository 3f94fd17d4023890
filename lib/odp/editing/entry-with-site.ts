import { pageOfEntry } from "../../core/pageparse/entry.ts";
import type { Entry, Page } from "../../core/pageparse/page.ts";

/** An entry as a page, together with its site's own content if that was read. */
export function entryWithSite(entry: Entry, site?: Page): Page {
  const typed = pageOfEntry(entry);
  if (!site) return typed;
  const words = new Map(site.words);
  for (const [word, counts] of typed.words) {
    words.set(
      word,
      counts.map((count, tagClass) => count + (words.get(word)?.[tagClass] ?? 0)),
    );
  }
  return {
    ...site,
    title: `${typed.title} | ${site.title}`,
    description: `${typed.description} | ${site.description}`,
    words: [...words],
    truncated: typed.truncated || site.truncated,
  };
}

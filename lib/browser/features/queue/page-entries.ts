import type { Dom } from "../../../core/pageparse/dom.ts";
import type { Draft } from "../../../core/pageparse/page.ts";
import { finish } from "../../../core/pageparse/steps.ts";
import { tidy } from "../../../core/text/words.ts";
import { descriptionOf, itemOf } from "../../../core/theseus/context-paths.ts";
import { targetOf } from "../../../core/theseus/link-target.ts";
import type { Line } from "../../../core/theseus/outline.ts";
import { readOutline } from "../../../core/theseus/read-outline.ts";
import { parseWebUrl } from "../../../core/url/url.ts";
import { isPublicPath, pathInQuery } from "../../../odp/site/addresses.ts";
import { type CategoryPage, readCategoryPage } from "../../../odp/site/category-page.ts";
import { type EntryList, withinLimit } from "./entry.ts";

const WRITTEN_ADDRESS = /^(?:\w+:\/\/|www\.)\S+$/;

/** The listings of a category page, or the outgoing links of any other, such as an editor's queue. */
export function readPageEntries<N>(dom: Dom<N>, url: string): EntryList {
  const listed = finish(readCategoryPage(dom, url));
  const read = listed ?? finish(readOutline(dom, url));
  const entries =
    "lines" in read ? entriesOfLines(read.lines, categoryIn(url)) : entriesOfListings(read, url);
  return withinLimit({
    entries,
    problems: read.isWhole ? [] : ["The page is very long. Clew read its first part."],
  });
}

/** Curlie has each listing twice, sorted by name and by date, so only a repeat that differs is a duplicate. */
function entriesOfListings({ category, listings }: CategoryPage, pageUrl: string): Draft[] {
  const entries = listings.flatMap(({ href, title, description }) => {
    const url = targetOf(href, pageUrl);
    return url ? [{ url, title: tidy(title), description: withoutDash(description), category }] : [];
  });
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}

/** An entry for each row or item that links to a site. One row may link twice, by title and by address. */
function entriesOfLines(lines: Line[], category: string): Draft[] {
  const entries: Draft[] = [];
  let last: { item: object; entry: Draft } | undefined;
  for (const [place, line] of lines.entries()) {
    for (const anchor of line.anchors) {
      const item = itemOf(line.block, anchor.url) ?? line;
      if (last?.item !== item || last.entry.url !== anchor.url) {
        last = { item, entry: { url: anchor.url, title: "", description: "", category } };
        entries.push(last.entry);
      }
      const { entry } = last;
      const description = withoutDash(descriptionOf(lines, place, anchor));
      if (!WRITTEN_ADDRESS.test(tidy(anchor.text))) entry.title ||= tidy(anchor.text);
      if (description.length > entry.description.length) entry.description = description;
    }
  }
  return entries;
}

/** Editors' pages name their category in `cat=`. */
function categoryIn(url: string): string {
  const path = pathInQuery(parseWebUrl(url)?.search ?? "");
  return isPublicPath(path) ? path : "";
}

const withoutDash = (text: string): string => tidy(text).replace(/^[-–—:] ?/, "");

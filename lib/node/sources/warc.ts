import type { CategoriesOf, PageSource, SourceRow } from "../../build/source.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { quoted } from "../../core/text/quoted.ts";
import { urlKey } from "../../core/url/url.ts";
import { bytesOf, sizeOf } from "../files/bytes.ts";
import { warcPages } from "./warc-pages.ts";

const SIGNATURE = "WARC/";
/** Browsers follow as many redirects. */
const MOST_STEPS = 20;

/**
 * The pages of listed sites in WARC files. A listed URL gives its categories to the page that it redirects to, or
 * that it is a revisit of, wherever in the files that lies.
 */
export async function openWarcs(files: string[], log: ReadLog): Promise<PageSource> {
  for (const file of files) {
    let start = "";
    for await (const bytes of bytesOf(file)) {
      start += bytes.toString("latin1", 0, SIGNATURE.length);
      if (start.length >= SIGNATURE.length) break;
    }
    if (!start.startsWith(SIGNATURE)) {
      throw new Error(`${file} is not a WARC file: it does not start with "${SIGNATURE}".`);
    }
  }
  log.expect(sizeOf(...files));
  return { rowsFor: (categoriesOf) => warcRows(files, log, categoriesOf) };
}

const keyOf = (url: string): string => urlKey(url) ?? url;

async function* warcRows(
  files: string[],
  log: ReadLog,
  categoriesOf: CategoriesOf,
): AsyncIterable<SourceRow> {
  /** By key, where an address leads. */
  const steps = new Map<string, string>();
  /** By key, the listed URLs that lead on and have no page yet. */
  const waiting = new Map<string, { url: string; file: string }>();
  const taken = new Set<string>();
  const isOpen = (url: string): boolean => !taken.has(keyOf(url)) && categoriesOf(url).length > 0;

  function rowsOf(url: string, html: string): SourceRow[] {
    taken.add(keyOf(url));
    waiting.delete(keyOf(url));
    return categoriesOf(url).map((category) => ({ category, url, html, isExtra: true, isUnchecked: true }));
  }
  function report(file: string, url: string, cause: string): void {
    waiting.delete(keyOf(url));
    log.report(`${file} at ${quoted(url)}`, `skipped a page: ${cause}`);
  }

  for (const file of files) {
    for await (const page of warcPages(bytesOf(file, log), file, isOpen)) {
      const { url } = page;
      if ("html" in page) yield* rowsOf(url, page.html);
      else if ("problem" in page) {
        if (page.status) waiting.delete(keyOf(url));
        else report(file, url, page.problem);
      } else {
        const next = keyOf("copyOf" in page ? page.copyOf : page.redirectsTo);
        if (next !== keyOf(url)) steps.set(keyOf(url), next);
        if (isOpen(url)) waiting.set(keyOf(url), { url, file });
      }
    }
  }

  // A page may lie before the redirect to it, and holding all pages would take too much memory, so they are read again.
  const origins = new Map<string, string[]>();
  for (const [start, { url }] of waiting) {
    let key = steps.get(start);
    for (let step = 0; key && step < MOST_STEPS; key = steps.get(key), step++) {
      // That page is listed itself, and has been counted there.
      if (taken.has(key)) waiting.delete(start);
      origins.set(key, [...(origins.get(key) ?? []), url]);
    }
  }
  const originsOf = (url: string): string[] =>
    origins.get(keyOf(url))?.filter((each) => waiting.has(keyOf(each))) ?? [];
  for (const file of origins.size > 0 ? files : []) {
    if (waiting.size === 0) break;
    for await (const page of warcPages(bytesOf(file), file, (url) => originsOf(url).length > 0)) {
      for (const url of originsOf(page.url)) {
        if ("html" in page) yield* rowsOf(url, page.html);
        else if ("problem" in page && page.status) waiting.delete(keyOf(url));
        else if ("problem" in page) report(file, url, page.problem);
      }
    }
  }
  for (const { url, file } of waiting.values())
    report(file, url, "it redirects to, or revisits, a page that the files lack");
}

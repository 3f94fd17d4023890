import { LRUCache } from "lru-cache";
import { judgeStatus, movedTo } from "../../odp/editing/site-reading.ts";
import { nameOfInput } from "../files/input.ts";
import { warcPages } from "../sources/warc-pages.ts";
import { type Item, pageAt, type Site } from "./item.ts";

/** In characters: the latest pages, kept for the redirects and revisits that are stored after them. */
const REMEMBERED_HTML = 20_000_000;
const NOT_FOUND: Site = {
  state: "unchecked",
  detail: "It redirects to a page that Clew did not find in the archive.",
};

/** An item for each page of an archive. An address that redirects comes once the page that it leads to is known. */
export async function* warcItems(chunks: AsyncIterable<Uint8Array>, file: string): AsyncIterable<Item> {
  const name = nameOfInput(file);
  const latest = new LRUCache<string, Item>({
    maxSize: REMEMBERED_HTML,
    sizeCalculation: ({ subject }, url) => url.length + (subject?.html?.length ?? 0),
  });
  /** By the address that they redirect to. */
  const waiting = new Map<string, string[]>();

  function* withRedirects(item: Item): Iterable<Item> {
    const found = [item];
    for (const page of found) {
      latest.set(page.name, page);
      yield page;
      for (const url of waiting.get(page.name) ?? []) found.push(redirected(url, page.name, page));
      waiting.delete(page.name);
    }
  }

  function redirected(url: string, target: string, page?: Item): Item {
    const leadsTo = page?.site?.leadsTo ?? target;
    const move = movedTo(url, leadsTo);
    const site: Site = page?.subject?.html
      ? { state: move?.state ?? "alive", detail: move?.message ?? "It redirects within its site." }
      : (page?.site ?? NOT_FOUND);
    return { ...pageAt(url, file, page?.subject?.html), site: { ...site, leadsTo } };
  }

  function revisited(url: string, original: string): Item {
    const html = latest.get(original)?.subject?.html;
    const detail = `The archive only notes that it is the same as at an earlier visit to ${original}.`;
    return html ? pageAt(url, file, html) : { ...pageAt(url, file), site: { state: "alive", detail } };
  }

  for await (const record of warcPages(chunks, name)) {
    const { url } = record;
    if (url.endsWith("/robots.txt")) continue;
    if ("html" in record) yield* withRedirects(pageAt(url, file, record.html));
    else if ("copyOf" in record) yield* withRedirects(revisited(url, record.copyOf));
    else if ("redirectsTo" in record) {
      const [target] = record.redirectsTo.split("#", 1);
      const page = latest.get(target);
      if (page) yield* withRedirects(redirected(url, target, page));
      else waiting.get(target)?.push(url) ?? waiting.set(target, [url]);
    } else if (record.status) {
      const { state, message } = judgeStatus(record.status);
      yield* withRedirects({ ...pageAt(url, file), site: { state, detail: message } });
    } else yield { ...pageAt(url, file), subject: undefined, error: `${name}: ${url}: ${record.problem}.` };
  }
  for (const [target, urls] of waiting) for (const url of urls) yield redirected(url, target);
}

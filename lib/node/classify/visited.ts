import { documentOfKey, urlKey } from "../../core/url/url.ts";
import { type SavedVisit, savedPage, savedVisits } from "../crawl/saved-crawl.ts";
import { type Item, pageAt } from "./item.ts";

/** An item for each address that a crawl visited, dead or alive. */
export async function* crawlItems(folder: string): AsyncIterable<Item> {
  for (const visit of (await savedVisits(folder)).values()) {
    const { url, categories } = visit;
    const item = pageAt(url, folder);
    item.cells.push(["categories", categories.join(" ")]);
    yield await withVisit({ ...item, subject: { url, category: categories[0] } }, visit);
  }
}

/** The item with its site's state, and with the page that was fetched unless it has one. */
export async function withVisit(item: Item, visit: SavedVisit): Promise<Item> {
  const { subject = {} } = item;
  const key = urlKey(subject.url ?? "") ?? "";
  // For any route of a single-page app, a server sends the same shell.
  const isRoute = documentOfKey(key) !== key;
  const html = subject.html || (isRoute ? undefined : await savedPage(visit));
  const site = { state: visit.outcome, detail: visit.detail, leadsTo: visit.finalUrl };
  return { ...item, subject: { ...subject, html }, site };
}

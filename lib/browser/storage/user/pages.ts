import { isStorable } from "../../../catalogue/links/fields.ts";
import { type GatheredPage, linksOfPage } from "../../../catalogue/links/gathered-page.ts";
import { isHeld, type Link } from "../../../catalogue/links/link.ts";
import { mergeLinks, withoutContexts } from "../../../catalogue/links/merge.ts";
import { urlKey } from "../../../core/url/url.ts";
import { changeUserData, userDatabase as db } from "./database.ts";
import { changeLinks, deletedAmong } from "./links.ts";
import { type PageRow, pageRowsOf } from "./rows.ts";

/** How many gathered context paths the store holds, at about 1 kB each. The paper's catalogue had 27,000 URLs. */
const MOST_GATHERED = 200_000;

/**
 * Stores a visit to a page in place of any earlier one, whole or not at all.
 * Returns how many of its links are in the catalogue: those that the user deleted stay out.
 */
export async function storePage(
  page: GatheredPage,
  seenAt = Date.now(),
  cap = MOST_GATHERED,
): Promise<number> {
  const key = isStorable(page.url) ? urlKey(page.url) : undefined;
  if (!key) throw new Error("Links are gathered only from pages with a web address.");
  const found = linksOfPage(page, seenAt);
  return changeUserData(async () => {
    const [earlier, deleted] = await Promise.all([db.pages.get(key), deletedAmong(found.keys())]);
    for (const each of deleted) found.delete(each);
    await changeLinks([...found.keys(), ...(earlier?.links ?? [])], (known, linkKey) => {
      const rest = known && withoutPage(known, key);
      const link = found.get(linkKey);
      return link ? mergeLinks(rest, link) : rest;
    });
    const roughRuns = page.roughRuns?.map((urls) =>
      urls.map((url) => urlKey(url) ?? "").filter((each) => found.has(each)),
    );
    await putPages([{ key, seenAt, links: [...found.keys()], ...(roughRuns && { roughRuns }) }]);
    if (page.ownCategory) await db.ownCategories.put({ path: page.ownCategory });
    await makeRoom(cap);
    return found.size;
  });
}

/** Enters contexts that came by another way than a visit under their pages, so that they too age and are replaced. */
export async function enterContexts(links: Iterable<readonly [key: string, link: Link]>): Promise<void> {
  const pages = pageRowsOf(links);
  const known = await db.pages.bulkGet(pages.map(({ key }) => key));
  await putPages(
    pages.map(({ key, seenAt, links }, place) => ({
      ...known[place],
      key,
      seenAt: Math.max(seenAt, known[place]?.seenAt ?? 0),
      links: [...new Set([...(known[place]?.links ?? []), ...links])],
    })),
  );
}

/** The one way in which pages are written, so that the total matches them. A page without links is removed. */
export async function putPages(pages: PageRow[]): Promise<void> {
  const earlier = await db.pages.bulkGet(pages.map(({ key }) => key));
  const growth = pages.reduce(
    (sum, page, at) => sum + page.links.length - (earlier[at]?.links.length ?? 0),
    0,
  );
  await db.pages.bulkPut(pages.filter(({ links }) => links.length > 0));
  await db.pages.bulkDelete(pages.filter(({ links }) => links.length === 0).map(({ key }) => key));
  await db.totals.put({ name: "gathered", count: (await gatheredCount()) + growth });
}

/** Drops the pages that were visited longest ago. A link that the user holds keeps even its contexts. */
export async function makeRoom(cap = MOST_GATHERED): Promise<void> {
  while ((await gatheredCount()) > cap) {
    const oldest = await db.pages.orderBy("seenAt").first();
    if (!oldest) return;
    await changeLinks(oldest.links, (known) =>
      !known || isHeld(known) ? known : withoutPage(known, oldest.key),
    );
    await putPages([{ ...oldest, links: [] }]);
  }
}

async function gatheredCount(): Promise<number> {
  return (await db.totals.get("gathered"))?.count ?? 0;
}

function withoutPage(link: Link, pageKey: string): Link | undefined {
  return withoutContexts(link, ({ page }) => urlKey(page) === pageKey);
}

import type { Table } from "dexie";
import type { Extra } from "../../../catalogue/links/bookmark.ts";
import { unlessEmpty, withoutContexts, withoutTracesOf } from "../../../catalogue/links/merge.ts";
import { decoded } from "../../../core/url/parts.ts";
import { siteOf } from "../../../core/url/site.ts";
import { changeUserData, userDatabase as db } from "./database.ts";
import { settleEdit } from "./edits.ts";
import { changeLinks } from "./links.ts";
import { NEEDS_WIPE } from "./marks.ts";
import { putPages } from "./pages.ts";
import { linksIn } from "./search.ts";
import { writeSetting } from "./settings.ts";

type SiteTest = (address: string) => boolean;

/** A web address inside another, as in "view-source:https://a.org/" or in a bookmarklet. */
const INNER_ADDRESS = /(?<=\/\/)(?:[^\s/@]*@)?[\p{L}\p{N}._-]+/gu;

/** Removes a site's links, what was gathered on its pages, its corrections, its deletions and its rows in the queue. */
export function forgetSite(site: string): Promise<void> {
  const isOnSite: SiteTest = (address) => siteOf(address) === site;
  return changeUserData(async () => {
    // Every link is read, since one that the user holds keeps its contexts after their page has aged out.
    const touched: string[] = [];
    await linksIn({}, ({ key, contexts }) => {
      if (isOnSite(key) || contexts.some(({ page }) => isOnSite(page))) touched.push(key);
    });
    await changeLinks(touched, (known, key) =>
      known && !isOnSite(key) ? unlessEmpty(withoutTracesOf(known, ({ page }) => isOnSite(page))) : undefined,
    );
    const pages = await db.pages.filter(({ key, links }) => isOnSite(key) || links.some(isOnSite)).toArray();
    await putPages(
      pages.map((page) => ({
        ...page,
        links: isOnSite(page.key) ? [] : page.links.filter((key) => !isOnSite(key)),
        roughRuns: page.roughRuns?.map((keys) => keys.filter((key) => !isOnSite(key))),
      })),
    );
    for (const table of [db.deletions, db.corrections]) {
      await table.bulkDelete((await table.toCollection().primaryKeys()).filter(isOnSite));
    }
    await db.recentCategories.filter((row) => row.site === site).delete();
    await forgetInExtras(isOnSite);
    await forgetInQueue(isOnSite);
    await forgetInReviews(site, new Set(touched));
    await forgetInUndo(isOnSite);
    await forgetInBookmarkChanges(isOnSite);
    await writeSetting(NEEDS_WIPE, true);
  });
}

/** How much `forgetSite` would remove. */
export async function countToForget(
  site: string,
): Promise<Record<"links" | "gathered" | "corrections" | "rows", number>> {
  const isOnSite: SiteTest = (address) => siteOf(address) === site;
  // A key spells out its site, and most are ruled out faster by that.
  const keysOnSite = async (table: Table<unknown, string>): Promise<string[]> =>
    (await table.toCollection().primaryKeys()).filter((key) => key.includes(site) && isOnSite(key));
  const pages = await db.pages.bulkGet(await keysOnSite(db.pages));
  const seenThere = await db.links.bulkGet([...new Set(pages.flatMap((page) => page?.links ?? []))]);
  return {
    links: (await keysOnSite(db.links)).length,
    gathered: seenThere.filter(
      (row) => row && !isOnSite(row.key) && !withoutContexts(row, ({ page }) => isOnSite(page)),
    ).length,
    corrections: (await keysOnSite(db.corrections)).length,
    rows: await db.queue.filter(({ url }) => isOnSite(url)).count(),
  };
}

async function forgetInExtras(isOnSite: SiteTest): Promise<void> {
  const leadsToSite = (extra: Extra): boolean =>
    "url" in extra && (decoded(extra.url).match(INNER_ADDRESS) ?? []).some(isOnSite);
  await db.extras.filter(({ copies }) => copies.some(leadsToSite)).delete();
}

/** An entry that only redirects to the site stays, and is checked again without what was read there. */
async function forgetInQueue(isOnSite: SiteTest): Promise<void> {
  await db.queue.filter(({ url }) => isOnSite(url)).delete();
  const moved = await db.queue.filter(({ reading }) => isOnSite(reading?.movedTo ?? "")).toArray();
  await db.queue.bulkPut(moved.map(({ reading: _reading, review: _review, ...row }) => row));
}

/**
 * The review of an entry that the site linked to rests on its pages, and quotes them even once they have left the
 * catalogue. The entry is checked again, which it can be only if its reading counts as old.
 */
async function forgetInReviews(site: string, linked: Set<string>): Promise<void> {
  const rows = await db.queue
    .filter(
      ({ key, review }) =>
        review !== undefined && (linked.has(key) || (review.notes ?? []).some((note) => note.includes(site))),
    )
    .toArray();
  await db.queue.bulkPut(
    rows.map(({ review: _review, reading, ...row }) => ({
      ...row,
      ...(reading && { reading: { ...reading, isOld: true } }),
    })),
  );
}

/** The rest of the last edit can still be undone. */
async function forgetInUndo(isOnSite: SiteTest): Promise<void> {
  const notice = await db.notices.get("edit");
  const rest = (await db.undo.toArray())
    .filter(({ key }) => !isOnSite(key))
    .map((link) => ({ ...withoutTracesOf(link, ({ page }) => isOnSite(page)), key: link.key }));
  await settleEdit();
  if (notice?.name !== "edit" || rest.length === 0) return;
  await db.undo.bulkPut(rest);
  await db.notices.put({ ...notice, count: rest.length });
}

/** Its deleted bookmarks can no longer be restored. A move names no address, and can still be undone. */
async function forgetInBookmarkChanges(isOnSite: SiteTest): Promise<void> {
  for (const record of await db.bookmarkChanges.toArray()) {
    const deletions = record.deletions.filter(({ url }) => !isOnSite(url));
    if (deletions.length === record.deletions.length) continue;
    if (deletions.length + record.moves.length === 0) await db.bookmarkChanges.delete(record.id);
    else await db.bookmarkChanges.put({ ...record, deletions });
  }
}

/** Empties all but the settings. */
export function eraseAll(): Promise<void> {
  return changeUserData(async () => {
    for (const table of db.tables) if (table.name !== db.settings.name) await table.clear();
    await writeSetting(NEEDS_WIPE, true);
  });
}

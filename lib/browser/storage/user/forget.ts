import { withoutContexts } from "../../../catalogue/links/merge.ts";
import { siteOf } from "../../../core/url/site.ts";
import { changeUserData, userDatabase as db } from "./database.ts";
import { settleEdit } from "./edits.ts";
import { changeLinks } from "./links.ts";
import { putPages } from "./pages.ts";
import { linksIn } from "./search.ts";
import { NEEDS_SCRUB, writeSetting } from "./settings.ts";

/** Removes a site's links, what was gathered on its pages, its corrections, its deletions and its rows in the queue. */
export function forgetSite(site: string): Promise<void> {
  const isOnSite = (address: string): boolean => siteOf(address) === site;
  return changeUserData(async () => {
    // Every link is read, since one that the user holds keeps its contexts after their page has aged out.
    const touched: string[] = [];
    await linksIn({}, ({ key, contexts }) => {
      if (isOnSite(key) || contexts.some(({ page }) => isOnSite(page))) touched.push(key);
    });
    await changeLinks(touched, (known, key) =>
      known && !isOnSite(key) ? withoutContexts(known, ({ page }) => isOnSite(page)) : undefined,
    );
    const pages = await db.pages.filter(({ key, links }) => isOnSite(key) || links.some(isOnSite)).toArray();
    await putPages(
      pages.map((page) => ({
        ...page,
        links: isOnSite(page.key) ? [] : page.links.filter((key) => !isOnSite(key)),
      })),
    );
    for (const table of [db.deletions, db.corrections]) {
      await table.bulkDelete((await table.toCollection().primaryKeys()).filter(isOnSite));
    }
    await db.queue.filter((row) => "url" in row && isOnSite(String(row.url))).delete();
    await forgetInUndo(isOnSite);
    await writeSetting(NEEDS_SCRUB, true);
  });
}

/** The rest of the last edit can still be undone. */
async function forgetInUndo(isOnSite: (address: string) => boolean): Promise<void> {
  const notice = await db.notices.get("edit");
  const rest = (await db.undo.toArray())
    .filter(({ key }) => !isOnSite(key))
    .map((link) => ({ ...link, contexts: link.contexts.filter(({ page }) => !isOnSite(page)) }));
  await settleEdit();
  if (notice?.name !== "edit" || rest.length === 0) return;
  await db.undo.bulkPut(rest);
  await db.notices.put({ ...notice, count: rest.length });
}

/** Empties all but the settings. */
export function eraseAll(): Promise<void> {
  return changeUserData(async () => {
    for (const table of db.tables) if (table.name !== db.settings.name) await table.clear();
    await writeSetting(NEEDS_SCRUB, true);
  });
}

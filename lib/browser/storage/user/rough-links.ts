import type { Context, Odds } from "../../../catalogue/links/link.ts";
import type { PageLink } from "../../../core/theseus/link.ts";
import { urlKey } from "../../../core/url/url.ts";
import { changeUserData, userDatabase as db } from "./database.ts";
import { changeLinks } from "./links.ts";

/** Some runs of one visit's links that are placed at level 2 only. Each run is a `list`. */
export interface RoughLinks {
  page: string;
  seenAt: number;
  runs: number;
  links: (PageLink & { key: string })[];
}

export async function nextRoughLinks(mostRuns: number): Promise<RoughLinks | undefined> {
  const page = await db.pages.where("roughRuns.length").above(0).first();
  if (!page?.roughRuns) return undefined;
  const runs = page.roughRuns.slice(0, mostRuns);
  const links: RoughLinks["links"] = [];
  for (const [list, keys] of runs.entries()) {
    for (const row of await db.links.bulkGet(keys)) {
      const context = row?.contexts.find(isOn(page.key));
      if (row && context) links.push({ key: row.key, url: row.url, contextPath: context.contextPath, list });
    }
  }
  return { page: page.key, seenAt: page.seenAt, runs: runs.length, links };
}

/** Gives each link its new chances, unless its page has been visited again or forgotten meanwhile. */
export function replaceRoughLinks(rough: RoughLinks, odds: Odds[]): Promise<void> {
  const byKey = new Map(rough.links.map(({ key }, place) => [key, odds[place]]));
  const isOnPage = isOn(rough.page);
  return changeUserData(async () => {
    const page = await db.pages.get(rough.page);
    if (page?.seenAt !== rough.seenAt) return;
    await changeLinks(byKey.keys(), (known, key) => {
      const renewed = (context: Context): Context =>
        isOnPage(context) ? { ...context, ...byKey.get(key) } : context;
      return known && { ...known, contexts: known.contexts.map(renewed) };
    });
    await db.pages.put({ ...page, roughRuns: page.roughRuns?.slice(rough.runs) });
  });
}

function isOn(pageKey: string): (context: Context) => boolean {
  return ({ page }) => urlKey(page) === pageKey;
}

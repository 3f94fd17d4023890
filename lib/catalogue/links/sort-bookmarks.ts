import { type Belief, mixBeliefs } from "../../core/classify/belief.ts";
import { isTooThin } from "../../core/classify/thin.ts";
import type { ProfiledPage } from "../../core/evidence/evidence.ts";
import { evidenceOfSite, knownSiteOf } from "../../core/evidence/known-site.ts";
import { doubted } from "../../core/evidence/mix.ts";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import { type BelievedLink, believeLinks, type CategoriseOptions } from "../../core/theseus/categorise.ts";
import { contextPathOf } from "../../core/theseus/link.ts";
import { servesOtherSites } from "../../core/url/platforms.ts";
import { STOCK_FOLDER } from "../own-folders/stock-folders.ts";
import type { Bookmark } from "./bookmark.ts";
import { chancesOf, topicsOf } from "./chances.ts";
import type { Link, Odds } from "./link.ts";

export interface SortedBookmark extends Pick<Odds, "topics"> {
  bookmark: Bookmark;
  belief: Belief;
}

/** Where each bookmark belongs. Its title, note, tags and folders, innermost first, are its context path. */
export async function sortBookmarks(
  index: Index,
  bookmarks: readonly Bookmark[],
  options: CategoriseOptions,
): Promise<SortedBookmark[]> {
  const links = bookmarks.map(({ url, title, description = "", tags, folders }) => {
    const telling = folders.filter((name) => !STOCK_FOLDER.test(name));
    // A page without a title is bookmarked under its address, whose words are read anyway.
    const texts = [title === url ? "" : title, description, tags.join(", "), ...telling.toReversed()];
    return { url, contextPath: contextPathOf(texts), list: telling.join("\n") || undefined };
  });
  const sorted: SortedBookmark[] = [];
  for (const link of await believeLinks(index, links, { ...options, readsUrls: true })) {
    const content = isThin(index, link) ? doubted(link.belief) : link.belief;
    const belief = await withKnownSite({ index, profile: link.profile, content }, link.url);
    sorted.push({ bookmark: bookmarks[sorted.length], belief, ...topicsOf(index, belief) });
  }
  return sorted;
}

/** "Coming soon" and a host for files have likely categories too, but must not be filed there as sure. */
function isThin(index: Index, { url, contextPath: [title, ...rest], profile }: BelievedLink): boolean {
  const page = pageOfEntry({ title, description: rest.join("\n") });
  return servesOtherSites(url) || isTooThin(index, page, profile);
}

async function withKnownSite(profiled: ProfiledPage, url: string): Promise<Belief> {
  const { index, content } = profiled;
  const site = servesOtherSites(url) ? undefined : await knownSiteOf(index, url);
  const evidence = site && evidenceOfSite(profiled, site, content.size > 0);
  if (!evidence) return content;
  return mixBeliefs([
    [content, 1],
    [evidence.belief, evidence.weight],
  ]);
}

export function linkOfBookmark({ bookmark, belief, topics }: SortedBookmark): Link {
  const { url, title } = bookmark;
  const odds = { chances: chancesOf(belief), ...(topics && { topics }) };
  return { url, title, contexts: [], bookmarks: [{ ...bookmark, ...odds }] };
}

import { type Belief, beliefOf, chanceWithin, mixBeliefs } from "../../core/classify/belief.ts";
import type { Profile } from "../../core/classify/profile.ts";
import { type ListedIn, listedIn } from "../../core/index/listed-in.ts";
import type { Index } from "../../core/index/open-index.ts";
import { believeLinks, type CategoriseOptions } from "../../core/theseus/categorise.ts";
import { contextPathOf } from "../../core/theseus/link.ts";
import { lineageOf } from "../../core/tree/path.ts";
import type { Bookmark } from "./bookmark.ts";
import { chancesOf } from "./chances.ts";
import type { Link } from "./link.ts";

/** Folders that browsers and services make by themselves, and that say nothing of a topic. */
const STOCK_FOLDER =
  /^(?:(?:other|mobile|unsorted|unfiled) (?:bookmarks|favou?rites)|(?:bookmarks|favou?rites)(?: ?(?:bar|menu|toolbar))?|imported(?: from .*| \(\d+\))?|new folder|reading list|read later|unsorted|unread|archive|misc|(?:weitere )?lesezeichen\S*|barre (?:de favoris|personnelle)|barra de marcadores)$/i;

/** Beside 1 for the bookmark's own words: enough for an editor's listing of the very URL to be the answer. */
const LISTING_WEIGHT = 3;

export interface SortedBookmark {
  bookmark: Bookmark;
  profile: Profile;
  belief: Belief;
  listing?: ListedIn;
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
  for (const { url, profile, belief } of await believeLinks(index, links, {
    ...options,
    readsUrls: true,
  })) {
    const listing = await listedIn(index, url);
    sorted.push({
      bookmark: bookmarks[sorted.length],
      profile,
      listing,
      belief: withListing(belief, listing),
    });
  }
  return sorted;
}

/** A site may be listed by topic, by place and by language. Of these, the bookmark's words choose. */
function withListing(belief: Belief, listing: ListedIn | undefined): Belief {
  if (!listing?.isExact) return belief;
  const support = (path: string): number =>
    lineageOf(path).reduce((sum, step) => sum + chanceWithin(belief, step), 0);
  const [best] = listing.paths.toSorted((a, b) => support(b) - support(a));
  return mixBeliefs([
    [belief, 1],
    [beliefOf([[best, 1]]), LISTING_WEIGHT],
  ]);
}

export function linkOfBookmark({ bookmark, belief }: Pick<SortedBookmark, "bookmark" | "belief">): Link {
  const { url, title } = bookmark;
  return { url, title, contexts: [], bookmarks: [{ ...bookmark, chances: chancesOf(belief) }] };
}

import { urlKey } from "../text/url.ts";
import { type Context, isHeld, type Link } from "./link.ts";
import { weightsOf } from "./placement.ts";

/** A link keeps this many context paths. More would hardly change its category. */
export const MOST_CONTEXTS = 30;

/** Adds what is new about a URL to what is known. The known choice wins, and a page or bookmark counts once. */
export function mergeLinks(known: Link | undefined, added: Link): Link {
  const contexts = [...(known?.contexts ?? []), ...added.contexts].sort((a, b) => a.seenAt - b.seenAt);
  const bookmarks = [...(known?.bookmarks ?? []), ...added.bookmarks];
  const choice = known?.choice ?? added.choice;
  // The user's own address and title beat those of a page that links there.
  const [first, second] = !known || (isHeld(added) && !isHeld(known)) ? [added, known] : [known, added];
  return {
    url: first.url,
    title: first.title || (second?.title ?? ""),
    contexts: mostTelling(lastOfEach(contexts, ({ page }) => urlKey(page))),
    bookmarks: oneOfEach(bookmarks),
    ...(choice && { choice }),
  };
}

/** Links by key, with those of one URL merged. */
export function linksByKey(links: Iterable<Link>): Map<string, Link> {
  const merged = new Map<string, Link>();
  for (const link of links) {
    const key = urlKey(link.url);
    if (key) merged.set(key, mergeLinks(merged.get(key), link));
  }
  return merged;
}

/** The link without some of its contexts, or `undefined` if nothing is then left of it. */
export function withoutContexts(link: Link, goes: (context: Context) => boolean): Link | undefined {
  const contexts = link.contexts.filter((context) => !goes(context));
  return contexts.length > 0 || isHeld(link) ? { ...link, contexts } : undefined;
}

type SortedBookmark = Link["bookmarks"][number];

function oneOfEach(bookmarks: SortedBookmark[]): SortedBookmark[] {
  if (bookmarks.length < 2) return bookmarks;
  const copies = new Map<string, SortedBookmark>();
  for (const bookmark of bookmarks) {
    const place = JSON.stringify([bookmark.url, bookmark.folders]);
    const known = copies.get(place);
    copies.set(place, known ? mergeBookmarks(known, bookmark) : bookmark);
  }
  return [...copies.values()];
}

/** A later copy only fills gaps, so a bare list of URLs takes nothing away. The wordier copy was sorted better. */
function mergeBookmarks(known: SortedBookmark, added: SortedBookmark): SortedBookmark {
  const lengthOf = ({ title, description = "", tags }: SortedBookmark): number =>
    [title, description, ...tags].join("").length;
  const description = known.description || added.description;
  const dates = [known.addedAt, added.addedAt].filter((date) => date !== undefined);
  return {
    ...known,
    title: known.title || added.title,
    ...(description && { description }),
    tags: [...new Set([...known.tags, ...added.tags])],
    ...(dates.length > 0 && { addedAt: Math.min(...dates) }),
    chances: (lengthOf(added) < lengthOf(known) ? known : added).chances,
  };
}

function lastOfEach<Item>(items: Item[], identify: (item: Item) => unknown): Item[] {
  return items.length < 2 ? items : [...new Map(items.map((item) => [identify(item), item])).values()];
}

/** Those that count least go first, and of those the oldest, so one site cannot crowd out the others. */
function mostTelling(contexts: Context[]): Context[] {
  if (contexts.length <= MOST_CONTEXTS) return contexts;
  return weightsOf(contexts)
    .map((weight, place) => ({ weight, context: contexts[place] }))
    .sort((a, b) => a.weight - b.weight || a.context.seenAt - b.context.seenAt)
    .slice(-MOST_CONTEXTS)
    .map(({ context }) => context)
    .sort((a, b) => a.seenAt - b.seenAt);
}

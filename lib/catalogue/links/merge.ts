import { titleOfContext } from "../../core/theseus/link-title.ts";
import { urlKey } from "../../core/url/url.ts";
import { joinCopies } from "./bookmark.ts";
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
    bookmarks: joinCopies(bookmarks),
    ...(choice && { choice }),
  };
}

/** Links by key, with those of one page merged. */
export function linksByKey(links: readonly Link[]): Map<string, Link> {
  const copies = new Map<string, Link[]>();
  for (const link of links.flatMap(splitByPage)) {
    const key = urlKey(link.url);
    if (key) copies.get(key)?.push(link) ?? copies.set(key, [link]);
  }
  return new Map([...copies].map(([key, each]) => [key, mergeAll(each)]));
}

/** By halves, since one at a time would take quadratic time for a file that repeats one address. */
function mergeAll(links: Link[]): Link {
  if (links.length === 1) return mergeLinks(undefined, links[0]);
  const half = links.length >> 1;
  return mergeLinks(mergeAll(links.slice(0, half)), mergeAll(links.slice(half)));
}

/**
 * Version 1 of the database and the export held all routes of a single-page app in one link. The contexts and
 * the choice stay with the address that the link showed, and each bookmark of another page becomes a link.
 */
function splitByPage(link: Link): Link[] {
  const isOwn = ({ url }: { url: string }): boolean => url === link.url || urlKey(url) === urlKey(link.url);
  const others = link.bookmarks.filter((bookmark) => !isOwn(bookmark));
  if (others.length === 0) return [link];
  return [
    { ...link, bookmarks: link.bookmarks.filter(isOwn) },
    ...others.map((each) => ({ url: each.url, title: each.title, contexts: [], bookmarks: [each] })),
  ];
}

/** The link without some of its contexts, or `undefined` if nothing is then left of it. */
export function withoutContexts(link: Link, goes: (context: Context) => boolean): Link | undefined {
  return unlessEmpty({ ...link, contexts: link.contexts.filter((context) => !goes(context)) });
}

/** A link lasts as long as a page links it or the user holds it. */
export function unlessEmpty(link: Link): Link | undefined {
  return link.contexts.length > 0 || isHeld(link) ? link : undefined;
}

/** The link without some of its contexts, and without a title that may have come from one of them. */
export function withoutTracesOf(link: Link, goes: (context: Context) => boolean): Link {
  const contexts = link.contexts.filter((context) => !goes(context));
  if (contexts.length === link.contexts.length) return link;
  const titles = [
    ...link.bookmarks.map(({ title }) => title),
    ...contexts.map(({ contextPath }) => titleOfContext(contextPath)),
  ].filter(Boolean);
  return { ...link, contexts, title: titles.includes(link.title) ? link.title : (titles[0] ?? "") };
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

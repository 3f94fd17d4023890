import type { Dom } from "../../core/pageparse/dom.ts";
import { regionOf } from "../../core/pageparse/regions.ts";
import type { Steps } from "../../core/pageparse/steps.ts";
import { walk } from "../../core/pageparse/walk.ts";
import { type ContextPaths, contextPathsOf } from "../../core/theseus/context-paths.ts";
import { contextPathOf, type LinkPage, MOST_LINKS, type PageLink } from "../../core/theseus/link.ts";
import { targetOf } from "../../core/theseus/link-target.ts";
import { readOutline, type WhichLinks } from "../../core/theseus/read-outline.ts";
import { readable } from "../../core/tree/path.ts";
import { titleWithoutSecrets } from "../../core/url/secrets.ts";
import { urlKey } from "../../core/url/url.ts";
import { type CategoryPage, readCategoryPage } from "./category-page.ts";

type PageFacts = Pick<LinkPage, "title" | "isNoindex" | "hasPasswordField">;

/**
 * A page's outgoing links with their context paths. Those of a directory page are its listings.
 * If the link to `wanted` is not among them, it gives all of the page's visible links instead.
 */
export function* readLinks<N>(dom: Dom<N>, url: string, wanted?: string): Steps<LinkPage> {
  const facts = yield* readFacts(dom);
  facts.title = titleWithoutSecrets(facts.title, url);
  const directory = yield* readCategoryPage(dom, url);
  const usual = yield* directory
    ? listingsOf(directory, url)
    : linksInText(dom, url, facts.title, "outgoing");
  const isEnough = wanted === undefined || findLinkTo(usual.links, wanted);
  const { links, entries, isWhole } = isEnough ? usual : yield* linksInText(dom, url, facts.title, "all");
  const category = isEnough && directory ? directory.category : null;
  return { ...facts, category, links, entries, truncated: !isWhole };
}

/** A browser reports a link's address in its own spelling, which need not be the page's. */
export function findLinkTo(links: readonly PageLink[], url: string): PageLink | undefined {
  const key = urlKey(url);
  return links.find((link) => link.url === url) ?? links.find((link) => urlKey(link.url) === key);
}

function* linksInText<N>(dom: Dom<N>, url: string, title: string, which: WhichLinks): Steps<ContextPaths> {
  const outline = yield* readOutline(dom, url, which);
  const paths = yield* contextPathsOf(outline.lines, title);
  return { ...paths, isWhole: outline.isWhole && paths.isWhole };
}

function* listingsOf({ category, listings, isWhole }: CategoryPage, pageUrl: string): Steps<ContextPaths> {
  const heading = readable(category).replaceAll("/", ": ");
  const links = new Map<string, PageLink>();
  for (const { href, title, description } of listings) {
    const url = targetOf(href, pageUrl);
    if (url) links.set(url, { url, contextPath: contextPathOf([title, description, heading]) });
    yield;
  }
  const kept = [...links.values()].slice(0, MOST_LINKS);
  return { links: kept, entries: kept.length, isWhole: isWhole && kept.length === links.size };
}

/** A walk of its own, since a sign-in form counts even in a menu, where links are not read. */
function* readFacts<N>(dom: Dom<N>): Steps<PageFacts> {
  const facts = { title: "", isNoindex: false, hasPasswordField: false };
  yield* walk(dom, dom.root, {
    enter(element, tag) {
      const attribute = (name: string): string => dom.attribute(element, name)?.toLowerCase() ?? "";
      if (tag === "title") {
        facts.title ||= contextPathOf(dom.childrenOf(element).map((text) => dom.textOf(text) ?? ""))[0] ?? "";
      }
      if (tag === "meta" && attribute("name") === "robots") {
        facts.isNoindex ||= /\b(?:noindex|none)\b(?<!:\s*none)/.test(attribute("content"));
      }
      const isShown = tag === "head" || regionOf(dom, element, tag) !== "unread";
      if (isShown && tag === "input" && attribute("type") === "password") facts.hasPasswordField = true;
      return isShown;
    },
  });
  return facts;
}

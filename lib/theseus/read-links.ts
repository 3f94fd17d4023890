import { type CategoryPage, readCategoryPage } from "../directory/category-page.ts";
import type { Dom } from "../pageparse/dom.ts";
import { regionOf } from "../pageparse/regions.ts";
import { readable } from "../taxonomy/path.ts";
import { type ContextPaths, contextPathsOf } from "./context-paths.ts";
import { contextPathOf, type Link, type LinkPage, MOST_LINKS } from "./link.ts";
import { targetOf } from "./link-target.ts";
import { readOutline } from "./read-outline.ts";
import type { Steps } from "./steps.ts";
import { walk } from "./walk.ts";

type PageFacts = Pick<LinkPage, "title" | "isNoindex" | "hasPasswordField">;

/** A page's outgoing links with their context paths. Those of a directory page are its listings. */
export function* readLinks<N>(dom: Dom<N>, url: string): Steps<LinkPage> {
  const facts = yield* readFacts(dom);
  const directory = yield* readCategoryPage(dom, url);
  const { links, entries, isWhole } = yield* directory
    ? listingsOf(directory, url)
    : outgoingLinks(dom, url, facts.title);
  return { ...facts, category: directory?.category ?? null, links, entries, truncated: !isWhole };
}

function* outgoingLinks<N>(dom: Dom<N>, url: string, title: string): Steps<ContextPaths> {
  const outline = yield* readOutline(dom, url);
  const paths = yield* contextPathsOf(outline.lines, title);
  return { ...paths, isWhole: outline.isWhole && paths.isWhole };
}

function* listingsOf({ category, listings, isWhole }: CategoryPage, pageUrl: string): Steps<ContextPaths> {
  const heading = readable(category).replaceAll("/", ": ");
  const links = new Map<string, Link>();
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

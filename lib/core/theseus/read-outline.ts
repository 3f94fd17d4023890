import type { Dom } from "../pageparse/dom.ts";
import { regionOf } from "../pageparse/regions.ts";
import type { Steps } from "../pageparse/steps.ts";
import { walk } from "../pageparse/walk.ts";
import { hostOfKey, resolveUrl, urlKey } from "../url/url.ts";
import { joinCitations } from "./citations.ts";
import { isClutter } from "./clutter.ts";
import { junkTestFor } from "./junk.ts";
import { LONGEST_PHRASE } from "./link.ts";
import { isOutgoing, leadsToSecret, targetOf } from "./link-target.ts";
import { type Anchor, type Line, Outline } from "./outline.ts";
import { PageParts, type Part } from "./page-parts.ts";

// biome-ignore format: a list
const BLOCKS = new Set([
  "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt",
  "fieldset", "figcaption", "figure", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "legend", "li", "main",
  "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul",
]);
const BOLD = new Set(["b", "strong", "big", "caption", "legend", "summary"]);
const BOLD_STYLE = /font-weight\s*:\s*(?:bold|[6-9]00)/i;
const HEADING = /^h[1-6]$/;

/** "all" adds the links within the site, those outside the main content, the junk and the secret ones. */
export type WhichLinks = "outgoing" | "all";

/** A page's content as lines, with its links in place. Those that are left out are only their text. */
export function* readOutline<N>(
  dom: Dom<N>,
  pageUrl: string,
  which: WhichLinks = "outgoing",
): Steps<{ lines: Line[]; isWhole: boolean }> {
  const outline = new Outline();
  const pageHost = hostOfKey(urlKey(pageUrl) ?? "");
  const isJunk = junkTestFor(pageUrl);
  const parts = new PageParts(dom);
  const placed: { anchor: Anchor; part?: Part; hasWords: boolean }[] = [];
  let base = pageUrl;
  /** The link being read. All inside it is its anchor text, even the blocks of a card. */
  let link: { element: N; url: string; text: string; hasWords: boolean; hasPicture: boolean } | undefined;
  let preformatted = 0;
  /** Kept, since a script may change an element's style between two slices of reading. */
  const boldElements = new Set<N>();

  const attribute = (element: N, name: string): string => dom.attribute(element, name) ?? "";
  const hrefOf = (element: N, tag: string): string =>
    tag === "a" || tag === "area" ? attribute(element, "href") : "";
  // A header cell that spans columns heads the rows below. Other header cells only name a column.
  const isBold = (element: N, tag: string): boolean =>
    BOLD.has(tag) ||
    BOLD_STYLE.test(attribute(element, "style")) ||
    (tag === "th" && attribute(element, "colspan") !== "");

  function enter(element: N, tag: string): boolean {
    if (tag === "head") return true;
    if (tag === "base") base = resolveUrl(attribute(element, "href"), pageUrl) ?? base;
    const isSkipped =
      which === "all" ? regionOf(dom, element, tag) === "unread" : isClutter(dom, element, tag);
    if (tag === "title" || isSkipped) return false;
    if (link) {
      link.hasPicture ||= tag === "img";
      if (tag === "img" || tag === "br" || BLOCKS.has(tag)) addText(` ${attribute(element, "alt")} `);
      return true;
    }
    parts.enter(element, tag);
    const href = hrefOf(element, tag);
    const url = href && !isAnchor(href) && targetOf(href, base);
    if (url && (which === "all" || isOutgoing(url, pageHost)))
      link = { element, url, text: "", hasWords: false, hasPicture: false };
    else if (href) outline.leftOutLinks++;
    if (tag === "br" || tag === "hr") outline.breakLine();
    if (BLOCKS.has(tag)) outline.openBlock(tag);
    if (HEADING.test(tag)) outline.headingLevel = Number(tag[1]);
    if (isBold(element, tag)) outline.bold = boldElements.add(element).size;
    if (tag === "pre") preformatted++;
    return true;
  }

  function leave(element: N, tag: string): void {
    if (link?.element === element) {
      const label = ["aria-label", "title", "alt"].map((name) => attribute(element, name)).find(Boolean);
      const shown = link.text.trim() ? link.text : (label ?? "").slice(0, LONGEST_PHRASE);
      const seen = { ...link, text: shown, rel: attribute(element, "rel"), before: outline.lastText };
      const isLeftOut = which !== "all" && (leadsToSecret(hrefOf(element, tag), base, shown) || isJunk(seen));
      placed.push({
        anchor: outline.addLink(link.url, shown, isLeftOut),
        part: parts.current,
        hasWords: link.hasWords,
      });
      link = undefined;
    } else if (link) {
      if (BLOCKS.has(tag)) addText(" ");
    } else {
      if (hrefOf(element, tag)) outline.leftOutLinks--;
      if (BLOCKS.has(tag)) outline.closeBlock();
      if (HEADING.test(tag)) outline.headingLevel = undefined;
      if (boldElements.delete(element)) outline.bold--;
      if (tag === "pre") preformatted--;
    }
    parts.leave(element);
  }

  function text(written: string): void {
    parts.addText(written);
    if (link) link.hasWords ||= /\p{L}/u.test(written);
    addText(written);
  }

  function addText(written: string): void {
    if (link) link.text = (link.text + written).replace(/\s+/g, " ").slice(0, LONGEST_PHRASE);
    else if (preformatted === 0) outline.addText(written);
    else {
      for (const [place, line] of written.split("\n").entries()) {
        if (place > 0) outline.breakLine();
        outline.addText(line);
      }
    }
  }

  const isWhole = yield* walk(dom, dom.root, { enter, leave, text });
  if (which === "outgoing") {
    for (const { anchor, part, hasWords } of placed) {
      const isHomePage = !/[/?#]/.test(urlKey(anchor.url) ?? "");
      // Older lists of links are often rows of logos. On today's pages a bare picture is a badge or a banner.
      anchor.isLeftOut ||= !parts.isContent(part, isHomePage) || (!hasWords && parts.marksMain);
    }
    joinCitations(outline.lines);
  }
  return { lines: outline.lines, isWhole };
}

/** Whether an `href` only scrolls the page. One such as `#/chess` leads to a page of its own. */
function isAnchor(href: string): boolean {
  return href.startsWith("#") && urlKey(`host/${href}`) === "host";
}

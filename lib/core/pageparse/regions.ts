import type { Dom } from "./dom.ts";

// biome-ignore format: a list
export const NEVER_READ = new Set([
  "script", "style", "noscript", "template", "svg", "select", "datalist", "textarea", "noframes", "noembed",
  "audio", "video", "canvas", "rp",
]);
/** What scripts call the content that they keep invisible until it is scrolled to. */
const REVEALED_LATER = /animat|reveal|fade-?in|elementor-invisible|\bwow\b/i;
/** React numbers the segments that it streams: "S:0", "S:1a". Those of a table stand inside a hidden `<table>`. */
const STREAMED_ID = /S:[\da-f]+$/;
/** What consent tools and hand-made banners call their containers. A "cookie-recipe" is not among them. */
const CONSENT_NAME =
  /cookie[-_ ]?(?:banner|bar|consent|notice|notif|law|popup|modal|dialog|message|warning|wall|polic|setting|pref|bot|yes|script)|consent[-_]?(?:banner|bar|manager|modal|popup|dialog|notice|overlay|sdk)|gdpr[-_]?(?:banner|bar|cookie|consent|notice|popup|modal)|onetrust|didomi|usercentrics|qc-cmp|cmplz-|cky-(?:consent|modal)|truste[-_]|osano-cm|sp_message|cc-window/i;
/** Sites also put such names on the elements that hold everything, to say that a banner is showing. */
export const PAGE_WRAPPERS = new Set(["html", "body", "main", "article"]);

const BOILERPLATE_TAGS = new Set(["nav", "footer", "aside", "button", "label"]);
const BOILERPLATE_ROLES = new Set([
  "navigation",
  "contentinfo",
  "complementary",
  "menu",
  "menubar",
  "search",
]);
const BOILERPLATE_NAME =
  /(?:^|\s)(?:(?:site|main|global|page|top|mega)[-_]?)?(?:footer|nav|navbar|navigation|menu|sidebar)(?:\s|$)/i;

/** `unread`: hidden, not text, or a consent banner. `boilerplate`: the menus and footers around the content. */
export type Region = "unread" | "boilerplate" | "content";

/** What kind of region an element opens. */
export function regionOf<N>(dom: Dom<N>, element: N, tag: string): Region {
  if (NEVER_READ.has(tag)) return "unread";
  // Sites hide the whole body while they load.
  if (tag === "html" || tag === "body") return "content";
  if (dom.attribute(element, "hidden") !== undefined) return isStreamed(dom, element) ? "content" : "unread";
  if (tag === "dialog" && dom.attribute(element, "open") === undefined) return "unread";

  const id = dom.attribute(element, "id");
  const classes = dom.attribute(element, "class") ?? "";
  const named = regionByNames(id ? `${id} ${classes}` : classes);
  if (named === "unread" && !PAGE_WRAPPERS.has(tag)) return "unread";
  const hiding = dom.hidingOf(element);
  if (hiding === "display") return "unread";
  if (hiding && !PAGE_WRAPPERS.has(tag) && !REVEALED_LATER.test(classes)) return "unread";
  if (named === "boilerplate" || BOILERPLATE_TAGS.has(tag)) return "boilerplate";
  return BOILERPLATE_ROLES.has(dom.attribute(element, "role") ?? "") ? "boilerplate" : "content";
}

/** A server that streams a page sends its late parts hidden, and a script moves them into place. */
function isStreamed<N>(dom: Dom<N>, hidden: N): boolean {
  const isSegment = (element: N): boolean => STREAMED_ID.test(dom.attribute(element, "id") ?? "");
  const holdsContent = (child: N): boolean =>
    dom.tagOf(child) === "main" || (dom.tagOf(child) !== undefined && isSegment(child));
  return isSegment(hidden) || dom.childrenOf(hidden).some(holdsContent);
}

const MOST_REMEMBERED = 5000;
/** Five in six of a page's elements have names that an earlier one had. */
const regionsByNames = new Map<string, Region>();

function regionByNames(names: string): Region {
  let region = regionsByNames.get(names);
  if (region) return region;
  region = CONSENT_NAME.test(names) ? "unread" : BOILERPLATE_NAME.test(names) ? "boilerplate" : "content";
  if (regionsByNames.size === MOST_REMEMBERED) regionsByNames.clear();
  regionsByNames.set(names, region);
  return region;
}

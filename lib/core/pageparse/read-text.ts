import type { Dom } from "./dom.ts";
import { LIMITS } from "./limits.ts";
import { Metadata } from "./metadata.ts";
import { type PageText, type Passage, TAG_CLASSES, type TagClass } from "./page.ts";
import { NEVER_READ, regionOf } from "./regions.ts";

const TAGS: Partial<Record<TagClass, string>> = {
  heading: "h1 h2",
  subheading: "h3 h4 h5 h6",
  anchor: "a",
  emphasis: "b i strong em dl ol ul",
};
const CLASS_OF_TAG = new Map(
  TAG_CLASSES.flatMap((name, place) => (TAGS[name]?.split(" ") ?? []).map((tag) => [tag, place] as const)),
);
const METADATA_TAGS = new Set(["html", "title", "meta", "script"]);
// biome-ignore format: a list
const INLINE_TAGS = new Set([
  "a", "abbr", "b", "bdi", "big", "cite", "code", "em", "font", "i", "img", "mark", "q", "s", "small", "span", "strong",
  "sub", "sup", "time", "tt", "u", "wbr",
]);
const MOST_ADDRESS_PARTS = 12;
const PLAIN_TEXT = TAG_CLASSES.indexOf("text");

/** A page's visible text by tag class: the part of PageParse that needs the document. */
export function readText<N>(dom: Dom<N>): PageText {
  const page = readVisible(dom);
  if (page.truncated || page.passages.some(([, , isBoilerplate]) => !isBoilerplate)) return page;
  // Some sites keep all their content invisible until their scripts have run.
  return readVisible(allVisible(dom));
}

function allVisible<N>(dom: Dom<N>): Dom<N> {
  return { ...dom, hidingOf: (each) => (dom.hidingOf(each) === "display" ? "display" : undefined) };
}

function readVisible<N>(dom: Dom<N>): PageText {
  const metadata = new Metadata();
  const passages: Passage[] = [];
  let characters = 0;
  let nodes = 0;
  let lineBreak = "";
  let asksForPassword = false;
  const ignoringVisibility = allVisible(dom);

  /**
   * Tells whether they all lay within the limits. It recurses because V8 would optimise one long loop
   * in every fresh tab, which on a large page costs as much as the reading.
   */
  function read(siblings: readonly N[], depth: number, tagClass: number, isBoilerplate: boolean): boolean {
    for (let place = 0; place < siblings.length; place++) {
      if (++nodes > LIMITS.nodes || depth > LIMITS.depth) return false;
      const node = siblings[place];
      const tag = dom.tagOf(node);
      if (tag === undefined) {
        const text = dom.textOf(node)?.trim();
        if (!text) continue;
        passages.push([lineBreak + text.slice(0, LIMITS.characters - characters), tagClass, isBoilerplate]);
        lineBreak = "";
        characters += text.length;
        if (characters > LIMITS.characters) return false;
        continue;
      }
      if (METADATA_TAGS.has(tag) && readMetadata(dom, node, tag, metadata)) continue;
      if (NEVER_READ.has(tag)) continue;
      if (tag === "input" && !isBoilerplate) asksForPassword ||= isPasswordField(dom, node);
      const isBlock = !INLINE_TAGS.has(tag);
      if (isBlock) lineBreak = "\n";
      let children = dom.childrenOf(node);
      if (children.length === 0) continue;
      let region = tag === "head" ? "content" : regionOf(dom, node, tag);
      if (region === "unread") {
        region = regionOf(ignoringVisibility, node, tag);
        if (region === "unread") continue;
        children = dom.visibleWithin(node);
      }
      const firstPassage = passages.length;
      const innerClass = Math.min(tagClass, CLASS_OF_TAG.get(tag) ?? PLAIN_TEXT);
      if (!read(children, depth + 1, innerClass, isBoilerplate || region === "boilerplate")) return false;
      if (isBlock) lineBreak = "\n";
      if (tag === "a") metadata.addLink(dom.attribute(node, "href") ?? "");
      else if (tag === "address")
        metadata.addAddress(
          passages.slice(firstPassage, firstPassage + MOST_ADDRESS_PARTS).map(([text]) => text),
        );
    }
    return true;
  }

  const isWhole = read(dom.childrenOf(dom.root), 0, PLAIN_TEXT, false);
  return {
    title: metadata.title,
    description: metadata.description,
    keywords: metadata.keywords,
    siteName: metadata.siteName,
    declaredLanguage: metadata.language,
    declaredTypes: [...metadata.types],
    addresses: metadata.addresses,
    asksForPassword,
    passages,
    truncated: !isWhole || dom.isCut === true,
  };
}

function isPasswordField<N>(dom: Dom<N>, input: N): boolean {
  return (
    dom.attribute(input, "type")?.toLowerCase() === "password" && regionOf(dom, input, "input") !== "unread"
  );
}

/** Notes what an element says about the page, and tells whether that is all there is to it. */
function readMetadata<N>(dom: Dom<N>, element: N, tag: string, metadata: Metadata): boolean {
  const attribute = (name: string): string | undefined => dom.attribute(element, name);
  const text = (): string =>
    dom.childrenOf(element).reduce((all, child) => all + (dom.textOf(child) ?? ""), "");
  if (tag === "html") metadata.add("<html lang>", attribute("lang") ?? attribute("xml:lang") ?? "");
  else if (tag === "title") metadata.add("<title>", text());
  else if (tag === "meta") {
    metadata.add(
      attribute("name") ?? attribute("property") ?? attribute("http-equiv") ?? "",
      attribute("content") ?? "",
    );
  } else if (attribute("type") === "application/ld+json") metadata.addJsonLd(text());
  return tag !== "html";
}

import type { Dom } from "../pageparse/dom.ts";
import { PAGE_WRAPPERS } from "../pageparse/regions.ts";

/** `furniture` is what a site puts around every page's content: its masthead, teasers, bylines and comments. */
type Kind = "main" | "sidebar" | "blogroll" | "furniture";

/** A part of a page, inside another or at the top. */
export interface Part {
  kind: Kind;
  parent?: Part;
  /** How much text it holds, in characters. */
  length: number;
}

const FURNITURE_NAME =
  /(?:^|[\s_-])(?:(?:site|global|page|main|top)[_-]?(?:header|bar)|masthead|footer|colophon|copyright|(?:mega|sub)?menu|nav|navbar|navigation|dropdown|modal|popup|drawer|banner|promo|cta|newsletter|subscribe|socials?|follow|related|recommended|trending|hot-network|comments?|commentlist|respond|byline|author|bio|avatar|sig(?:nature)?|insta(?:gram)?-?feed|testimonials?|badges|accreditations|trust(?:ed)?[_-](?:bar|by|badges?|logos)|last[_-]?(?:modified|updated)|credits?|widget_meta|disclaimer|legal)(?:[\s_-]|$)/i;
const BLOGROLL_NAME = /blog[_-]?(?:roll|list)|link[_-]?list|widget[_-]links/i;
/** WordPress names a post by its author and tags, and a wrapper by what it has or lacks. */
const OTHER_NAME = /(?:^|\s)(?:has|with|no|show|hide|tag|category)[_-]\S+/gi;
/** Furniture or a sidebar with more than this share of a page's text is its content under a misleading name. */
const LARGEST_MARGIN = 0.5;
/** A `<main>` with less than this share of the text is a mere banner. */
const SMALLEST_MAIN = 0.2;

/** Follows a walk through a page, to tell afterwards which links stood in its main content. */
export class PageParts<N> {
  current?: Part;
  readonly #dom: Dom<N>;
  readonly #elements: N[] = [];
  #length = 0;
  #mainLength = 0;

  constructor(dom: Dom<N>) {
    this.#dom = dom;
  }

  enter(element: N, tag: string): void {
    const kind = this.#kindOf(element, tag);
    if (!kind || lineageOf(this.current).length === DEEPEST_PART) return;
    this.current = { kind, parent: this.current, length: 0 };
    this.#elements.push(element);
  }

  leave(element: N): void {
    if (this.#elements.at(-1) !== element) return;
    this.#elements.pop();
    this.current = this.current?.parent;
  }

  addText(text: string): void {
    const { length } = text.trim();
    if (length === 0) return;
    const parts = lineageOf(this.current);
    for (const part of parts) part.length += length;
    this.#length += length;
    if (parts.some(({ kind }) => kind === "main")) this.#mainLength += length;
  }

  get marksMain(): boolean {
    return this.#mainLength > SMALLEST_MAIN * this.#length;
  }

  /**
   * A page that marks no main content may be an older one, which keeps its lists of links in any sidebar.
   * On any other, a sidebar teases stories and questions, and only its links to whole sites make a blogroll.
   */
  isContent(part: Part | undefined, isHomePage: boolean): boolean {
    const kinds = lineageOf(part)
      .filter(({ kind, length }) => kind === "main" || kind === "blogroll" || !this.#isMostOfPage(length))
      .map(({ kind }) => kind);
    if (kinds.includes("furniture")) return false;
    if (kinds.includes("blogroll") || !this.marksMain) return true;
    return kinds.includes("sidebar") ? isHomePage : kinds.includes("main");
  }

  #isMostOfPage(length: number): boolean {
    return length > LARGEST_MARGIN * this.#length;
  }

  #kindOf(element: N, tag: string): Kind | undefined {
    const attribute = (name: string): string => this.#dom.attribute(element, name) ?? "";
    const role = attribute("role");
    if (tag === "main" || tag === "article" || role === "main") return "main";
    if (PAGE_WRAPPERS.has(tag)) return undefined;
    const names = `${attribute("id")} ${attribute("class")}`
      .replace(OTHER_NAME, "")
      .replace(/([a-z])([A-Z])/g, "$1-$2");
    if (BLOGROLL_NAME.test(names)) return "blogroll";
    const isMasthead = tag === "header" && !lineageOf(this.current).some(({ kind }) => kind === "main");
    if (isMasthead || role === "banner" || role === "dialog" || FURNITURE_NAME.test(names))
      return "furniture";
    return tag === "aside" || role === "complementary" || /side-?bar/i.test(names) ? "sidebar" : undefined;
  }
}

/** Parts nested deeper than this count as the one around them, which bounds every climb. */
const DEEPEST_PART = 20;

function lineageOf(innermost: Part | undefined): Part[] {
  const parts: Part[] = [];
  for (let part = innermost; part; part = part.parent) parts.push(part);
  return parts;
}

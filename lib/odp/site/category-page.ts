import type { Dom } from "../../core/pageparse/dom.ts";
import type { Steps } from "../../core/pageparse/steps.ts";
import { walk } from "../../core/pageparse/walk.ts";
import { isPublicPath, pathInQuery, pathOfAddress } from "./addresses.ts";

export interface Listing {
  href: string;
  title: string;
  description: string;
}

export interface CategoryPage {
  category: string;
  /** In the page's order. Curlie has each twice: sorted by name and by date. */
  listings: Listing[];
  isWhole: boolean;
}

const FLAG_LINK = /^(?:https?:\/\/[^/]+)?\/public\/flag\?(.*)/;
/** The parts of a listing that are not its text: the report button, the favourite button, a video's date. */
const ORNAMENTS = ["flag", "site-flag", "fav-site", "media-date"];

/**
 * A public category page of the directory; `undefined` for any other URL. The three layouts:
 *
 *     DMOZ 2016     div.site-item > … a > div.site-title, div.site-descr
 *     Curlie        div.site-item > … div.site-title > a, div.site-descr
 *     DMOZ classic  ul.directory-url > li > a, " - description"
 *
 * In all of them, a listing's first link leads to the site, and the text after that link describes it.
 */
export function* readCategoryPage<N>(dom: Dom<N>, url: string): Steps<CategoryPage | undefined> {
  const addressed = pathOfAddress(url);
  if (addressed === undefined) return undefined;
  const listings: Listing[] = [];
  let flagged: string | undefined;
  let open: { item: N; listing?: Listing; anchor?: N } | undefined;
  let classicList: N | undefined;
  let ornament: N | undefined;

  function enter(element: N, tag: string): boolean {
    const classes = dom.attribute(element, "class")?.split(/\s+/) ?? [];
    const href = (tag === "a" && dom.attribute(element, "href")) || "";
    const flag = FLAG_LINK.exec(href)?.[1];
    if (flag) flagged ??= pathInQuery(flag);
    if (classes.includes("directory-url")) classicList = element;
    if (classes.includes("site-item") || (classicList && tag === "li")) open = { item: element };
    if (classes.some((name) => ORNAMENTS.includes(name))) ornament ??= element;
    if (open && !open.listing && !flag && /^\s*(?:https?|ftp):/i.test(href)) {
      open.listing = { href, title: "", description: "" };
      open.anchor = element;
      listings.push(open.listing);
    }
    return tag !== "script" && tag !== "style";
  }

  function leave(element: N): void {
    if (element === open?.anchor) open.anchor = undefined;
    if (element === open?.item) open = undefined;
    if (element === classicList) classicList = undefined;
    if (element === ornament) ornament = undefined;
  }

  function text(written: string): void {
    if (open?.listing && !ornament) open.listing[open.anchor ? "title" : "description"] += written;
  }

  const isWhole = yield* walk(dom, dom.root, { enter, leave, text });
  // The address may be a moved category's old one, while the report links name the present one.
  return { category: flagged && isPublicPath(flagged) ? flagged : addressed, listings, isWhole };
}

import { privateKindOf } from "../../../../catalogue/links/private-address.ts";
import type { Dom } from "../../../../core/pageparse/dom.ts";
import type { Steps } from "../../../../core/pageparse/steps.ts";
import { decoded, partsOf } from "../../../../core/url/parts.ts";
import { type PageSigns, readSigns } from "./read-signs.ts";

/** Whom a page is for. Only the first two are public; `signed-out` is a public page that offers to sign in. */
export type Audience = "public" | "signed-out" | "signed-in" | "searcher" | "doubtful";

/** Parameters by which a script chooses one of a site's pages, or learns where a visitor came from. */
const CHOOSES_PAGE =
  /^(?:page\w*|title|\w*id|cat\w*|section|topic|tag|view|action|do|mod\w*|option|name|file|content|show|lang\w*|locale|hl|sort|order|tab|utm_\w+|ref|source)$/i;

/**
 * A page is public if nothing marks it as one person's and something speaks for it: it offers to sign in,
 * it describes itself to search engines, or it is a plain document with no trace of a program.
 */
export function* audienceOf<N>(dom: Dom<N>, url: string): Steps<Audience> {
  const page = yield* readSigns(dom, url);
  const has = page.signs.has.bind(page.signs);
  const kind = privateKindOf(url);
  if (has("signed-in")) return "signed-in";
  if (kind === "search" || has("results") || repeatsQuery(page, url)) return "searcher";
  if (kind || has("personal") || typedValuesOf(url).length > 0) return "doubtful";
  if (has("signed-out")) return "signed-out";
  if (has("account-menu")) return "doubtful";
  if (has("published")) return "public";
  const isPlain = !has("app") && (has("described") || !has("controls"));
  return isPlain ? "public" : "doubtful";
}

export function isPublic(audience: Audience): boolean {
  return audience === "public" || audience === "signed-out";
}

/** Whatever a search calls its parameter, its results repeat the query: in the address, the field and the title. */
function repeatsQuery({ headings, fields }: PageSigns, url: string): boolean {
  const [title, address] = [wordsOf(headings), wordsOf(decoded(url).replace(/^\w+:\/\/[^/]*/, ""))];
  const typed = fields.map(wordsOf).filter((words) => /\p{L}|\d{3}/u.test(words));
  return (
    typed.some((words) => address.includes(words) || title.includes(words)) ||
    partsOf(new URL(url)).segments.some(
      (segment) => /[+ ][^.]*$/.test(segment) && title.includes(wordsOf(segment)),
    ) ||
    typedValuesOf(url).some((value) => title.includes(wordsOf(value).trim()))
  );
}

/** The values in an address that someone may have typed: words, under a name that may be a search's. */
function typedValuesOf(url: string): string[] {
  return partsOf(new URL(url))
    .parameters.filter(([name, value]) => name && (/[+ ]/.test(value) || !CHOOSES_PAGE.test(name)))
    .map(([, value]) => value)
    .filter((value) => /(?:^|[+ ])\p{L}{2,}(?:$|[+ ])/u.test(value));
}

/** "Chess+Openings" gives " chess openings ". */
function wordsOf(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim()} `;
}

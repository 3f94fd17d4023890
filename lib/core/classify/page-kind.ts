import type { Page } from "../pageparse/page.ts";
import type { PageKind } from "../tree/rules.ts";

/** The words of a kind's menus and footers, and how many different ones it takes. */
const SIGNS = {
  shop: signs(2, "cart basket checkout shipping wishlist shop"),
  maker: signs(
    3,
    `manufacturer manufacturing manufactured dealer dealers distributor distributors retailer retailers warranty oem
    datasheets brochures investors engineered sustainability locator`,
  ),
  television: signs(3, "fcc eeo newscast newscasts radar livestream captioning anchors wx doppler tv"),
  radio: signs(3, "fcc eeo fm listen playlist contests listeners airs hosts"),
  newspaper: signs(
    3,
    "obituaries obits classifieds enewspaper eedition legals notices editorials subscriber columnists",
  ),
  association: signs(
    4,
    "association society membership members join chapters bylaws advocacy renew committees dues",
  ),
  advice: signs(4, "tips guides advice tutorials beginners reviews explained affiliate mistakes"),
};

/** Stations in North America go by their call signs, and radio stations everywhere by their frequencies. */
const CALL_SIGN = /\b[KW][A-Z]{2,3}\b/;
const TELEVISION_NAME =
  /\b(?:TV|[Cc]hannel \d+|(?:ABC|CBS|NBC|FOX|Fox|CW) ?\d+|News ?\d{1,2}|\d{1,2} ?News)\b/;
const RADIO_NAME = /\b(?:\d{2,3}\.\d ?FM|FM ?\d{2,3}\.\d|\d{3,4} ?AM)\b/;

/** What a page's markup and menus say that it is. An article may stand on any kind of site, and goes by its topic. */
export function kindOf({ declaredTypes, words, title, siteName }: Page): PageKind | undefined {
  const declares = (pattern: RegExp): boolean => declaredTypes.some((type) => pattern.test(type));
  if (declares(/article|posting/)) return "article";
  const all = new Set(words.map(([word]) => word));
  const shows = (kind: keyof typeof SIGNS): boolean =>
    SIGNS[kind].words.filter((word) => all.has(word)).length >= SIGNS[kind].fewest;
  const name = `${title} ${siteName}`;
  const isNews = /\bnews\b/i.test(name) && all.has("weather");
  if (declares(/radiostation/) || RADIO_NAME.test(name)) return "radio";
  if (declares(/televisionstation/) || shows("television")) return "television";
  if (isNews && (CALL_SIGN.test(name) || TELEVISION_NAME.test(name))) return "television";
  if (shows("newspaper")) return "newspaper";
  if (shows("radio")) return "radio";
  if (shows("association")) return "association";
  if (declares(/product|store/)) return "shop";
  // Many makers sell as well, but no mere shop has dealers.
  if (shows("maker")) return "maker";
  if (shows("shop")) return "shop";
  return shows("advice") ? "advice" : undefined;
}

function signs(fewest: number, words: string): { fewest: number; words: string[] } {
  return { fewest, words: words.split(/\s+/) };
}

import { ABSOLUTE_URL, parseWebUrl } from "../url/url.ts";

const MOST_REDIRECTS = 3;

const REDIRECT_PATH =
  /(?:^|\/)(?:url|l|r|go|goto|out|outgoing|outbound|away|exit|leave|leaving|jump|link|linkfilter|click|external|redir\w*)(?:\.\w+)?\/?$/i;
/** Affiliate networks, click counters and shorteners. Nothing on these hosts is a page. */
const REDIRECT_HOST =
  /(?:^|\.)(?:amzn\.(?:to|eu)|a\.co|geni\.us|bit\.ly|t\.co|ow\.ly|buff\.ly|goo\.gl|tinyurl\.com|rebrand\.ly|lnkd\.in|fave\.co|howl\.(?:me|link)|rstyle\.me|shopstyle\.it|liketk\.it|shopmy\.us|bam-x\.com|narrativ\.com|(?:skimresources|redirectingat|viglink|linksynergy|awin1|shareasale|shrsl|avantlink|isrefer|tradedoubler|pntra[a-z]?|pjatr|pjtra|gopjn|jdoqocy|tkqlhce|kqzyfj|flexlinkspro|partnerlinks|list-manage)\.(?:com|io)|(?:anrdoezrs|dpbolvw|clickbank|evyy|ojrq|7eer)\.net|(?:sjv|pxf|grsm)\.io|prf\.hn|tidd\.ly|sovrn\.co|(?:app|onelink|page)\.(?:link|me)|safelinks\.protection\.outlook\.com)$/;
/** With a query, such a subdomain counts clicks. */
const COUNTING_HOST = /^(?:clicks?|track(?:ing)?|trk|redirect|goto|aff|affiliates?)\.[^.]+\./;
/** The addresses that affiliate networks use under their customers' own hosts. */
const AFFILIATE_PATH = /^\/(?:c\/\d+\/\d+\/\d+|aff_c$|(?:go|goto|out|recommends|refer|aff)\/[\w-]+\/?$)/;
/** A short link that a service hands out: "/prdlink/S76NjHPqaX". */
const SHORT_LINK = /^\/(?:(?!perma)[a-z]+link|click|track)\/[A-Za-z\d]{6,}\/?$/;
/** A firm's own shortener: a short name under a country's domain, and a code of both cases and digits. */
const SHORTENED = /^[a-z]{1,6}\.[a-z]{2}\/(?=.*\d)(?=.*[a-z])(?=.*[A-Z])[A-Za-z\d]{5,8}$/;
const AMAZON_PRODUCT =
  /^(https?:\/\/(?:www\.)?amazon\.[a-z.]+)\/(?:[^?]*\/)?(?:dp|gp\/product)\/(\w{10})\b.*[?&]tag=/;

/** The address past any redirects that name their target, and without a shop's affiliate tag. */
export function pastRedirects(written: string): string {
  let address = written;
  for (let hops = 0; hops < MOST_REDIRECTS; hops++) address = redirectedTo(address) ?? address;
  const [, shop, product] = AMAZON_PRODUCT.exec(address) ?? [];
  return product ? `${shop}/dp/${product}` : address;
}

/** Whether an address only passes on to another. Unless it names that, only a request could tell where. */
export function isRedirect({ hostname, pathname, search }: URL): boolean {
  if (search !== "" && COUNTING_HOST.test(hostname)) return true;
  if (SHORTENED.test(hostname + pathname)) return true;
  const isHome = pathname === "/" && search === "";
  return (
    !isHome && (REDIRECT_HOST.test(hostname) || AFFILIATE_PATH.test(pathname) || SHORT_LINK.test(pathname))
  );
}

/** The address that a link such as `/out?to=https://…` or `href.li/?https://…` only passes on to. */
function redirectedTo(address: string): string | undefined {
  const url = address.includes("?") ? parseWebUrl(address) : undefined;
  if (!url) return undefined;
  const passed = [url.search.slice(1)];
  // In Firefox's content scripts, `searchParams` cannot be iterated.
  if (REDIRECT_PATH.test(url.pathname) || isRedirect(url)) {
    url.searchParams.forEach((value) => void passed.push(value));
  }
  return passed.find((value) => ABSOLUTE_URL.test(value));
}

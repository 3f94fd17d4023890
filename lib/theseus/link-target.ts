import { hostOfKey, parseWebUrl, urlKey } from "../text/url.ts";

export const LONGEST_URL = 2000;
const MOST_REDIRECTS = 3;

const ABSOLUTE = /^(?:https?|ftp):\/\/[^\s\\]+$/i;
const REDIRECT_PATH =
  /(?:^|\/)(?:url|l|r|go|goto|out|outgoing|outbound|away|exit|leave|leaving|jump|link|linkfilter|click|external|redir\w*)(?:\.\w+)?\/?$/i;
const SECRET_PARAMETER =
  /^(?:.*(?:token|secret|passw(?:or)?d|signature|credentials?|sess(?:ion)?[-_]?id|(?:api|access|auth|private)[-_]?key)|key|auth|authorization|session|sid|sig|jwt|otp|pwd|pass|ticket|x-(?:amz|goog)-.*)$/i;
/** With a small number, these name a story or a bug report: `sid=988`, `ticket=41`. */
const SERIAL_NUMBER = /^(?:sid|key|session|ticket)=\d{1,6}$/i;
const DOCUMENT_OR_MEDIA =
  /\.(?:pdf|ps|dvi|djvu|epub|mobi|rtf|txt|csv|docx?|xlsx?|pptx?|od[tsp]|jpe?g|png|gif|webp|svg|tiff?|mp[34]|m4[av]|og[gav]|opus|wav|flac|webm|mov|avi|mkv|mpe?g)(?:\.gz)?$/i;
const SHARE_BUTTON =
  /^(?:[\w-]+\.)*(?:facebook\.com\/(?:sharer|share\.php|dialog)|(?:twitter|x)\.com\/(?:intent|share|home\?)|bsky\.app\/intent|linkedin\.com\/(?:shar|cws)|pinterest\.\w+\/pin\/create|(?:reddit|digg|stumbleupon)\.com\/submit|tumblr\.com\/(?:widgets\/)?share|(?:t|telegram)\.me\/share|wa\.me\?|whatsapp\.com\/send|getpocket\.com\/(?:save|edit)|news\.ycombinator\.com\/submitlink|plus\.google\.com\/share|blogger\.com\/(?:share-post|email-post|post-edit|rearrange|comment)|add(?:this|toany)\.com)/;
const ADVERTISEMENT =
  /^(?:[\w-]+\.)*(?:doubleclick\.net|googleadservices\.com|googlesyndication\.com|amazon-adsystem\.com|adnxs\.com|taboola\.com|outbrain\.com|criteo\.com|buysellads\.com|carbonads\.net)(?:[/?]|$)/;

/**
 * Where an `href` leads: redirects unwrapped, secrets dropped, and otherwise as the page wrote it.
 * Anything but a web address gives `undefined`.
 */
export function targetOf(href: string, base: string): string | undefined {
  let address = href.trim();
  if (!ABSOLUTE.test(address)) address = resolve(address, base) ?? "";
  for (let hops = 0; hops < MOST_REDIRECTS; hops++) address = redirectedTo(address) ?? address;
  return address.length <= LONGEST_URL ? withoutSecrets(address) : undefined;
}

export function resolve(href: string, base: string): string | undefined {
  try {
    return new URL(href, base).href;
  } catch {
    return undefined;
  }
}

/** Whether a link says something of its target. Links within a site, share buttons and advertisements do not. */
export function isOutgoing(target: string, pageHost: string): boolean {
  const key = urlKey(target);
  if (!key || SHARE_BUTTON.test(key) || ADVERTISEMENT.test(key)) return false;
  return hostOfKey(key) !== pageHost || DOCUMENT_OR_MEDIA.test(key.split("?")[0]);
}

/** A web address without its user name, password, session and token parameters. */
export function withoutSecrets(address: string): string | undefined {
  const url = parseWebUrl(address);
  if (!url) return undefined;
  const seen = url.href;
  const withoutTokens = (parameters: string): string =>
    parameters
      .split("&")
      .filter(
        (each) => SERIAL_NUMBER.test(each) || !SECRET_PARAMETER.test(/^#?([^=]*)=/.exec(each)?.[1] ?? ""),
      )
      .join("&");
  url.username = "";
  url.password = "";
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, "");
  if (url.search) url.search = withoutTokens(url.search.slice(1));
  // Sign-in services return their tokens in the fragment.
  if (url.hash) url.hash = withoutTokens(url.hash.replace("?", "?&")).replace(/\?(?:&|$)/, "?");
  return url.href === seen && ABSOLUTE.test(address) ? address : url.href;
}

/** The address that a link such as `/out?to=https://…` or `href.li/?https://…` only passes on to. */
function redirectedTo(address: string): string | undefined {
  const url = address.includes("?") ? parseWebUrl(address) : undefined;
  if (!url) return undefined;
  const passed = REDIRECT_PATH.test(url.pathname) ? [...url.searchParams.values()] : [];
  return [url.search.slice(1), ...passed].find((value) => ABSOLUTE.test(value));
}

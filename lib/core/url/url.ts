export const ABSOLUTE_URL = /^(?:https?|ftp):\/\/[^\s\\]+$/i;
const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))/i;
const WEB_SCHEMES = new Set(["http:", "https:", "ftp:"]);
const LAST_SLASHES_AND_INDEX = /(?<!\/)(?:\/+(?:index|default)\.\w+)*\/*$/;
const TRACKING_PARAMETER = /^(?:utm_\w+|fbclid|gclid|msclkid|mc_[ce]id)(?:=|$)/;
/** Parameters of a fragment that name a spot in a PDF, a recording or a shared document, or tell where a reader came from. */
const ANCHOR_PARAMETER =
  /^(?:page|nameddest|zoom|view|pagemode|toolbar|search|t|xywh|line|char|heading|bookmark|slide|range|xtor|ref)=/;
/** In segments. No listing lies deeper, and naming every parent of an endless path takes quadratic time. */
const DEEPEST_PARENT = 32;

/** A web address as people type it, with or without its scheme. Anything else gives `undefined`. */
export function parseWebUrl(address: string): URL | undefined {
  const text = address.trim();
  try {
    const url = new URL(HAS_SCHEME.test(text) ? text : `http://${text}`);
    return WEB_SCHEMES.has(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

export function resolveUrl(href: string, base: string): string | undefined {
  try {
    return new URL(href, base).href;
  } catch {
    return undefined;
  }
}

/**
 * The one key under which a URL is compared and stored: lower case, without scheme, credentials, `www`,
 * a final `index.*` or `default.*`, trailing slashes, tracking parameters or anchor. A route stays.
 * It is only a key. Keep and open the URL as it was seen.
 */
export function urlKey(address: string): string | undefined {
  const url = parseWebUrl(address);
  if (!url) return undefined;
  const host = url.hostname.replace(/^(?:www\d*\.(?=[^.]+\.[^.]))+/, "").replace(/(?<=[^.])\.$/, "");
  const path = url.pathname.toLowerCase().replace(LAST_SLASHES_AND_INDEX, "");
  const query = url.search
    .slice(1)
    .toLowerCase()
    .split("&")
    .filter((parameter) => parameter && !TRACKING_PARAMETER.test(parameter))
    .join("&");
  return host + (url.port && `:${url.port}`) + path + (query && `?${query}`) + routeOf(url.hash);
}

/**
 * The part of a fragment that chooses a page of a single-page app: "#/chess", "#!/nasa", "#inbox/42", "#gid=7".
 * An anchor, such as "#history" or "#page=3", only scrolls to a spot in the page, and gives "".
 */
function routeOf(fragment: string): string {
  const [text] = fragment.slice(1).toLowerCase().split(":~:", 1);
  if (/^[!/]|^[^=]*\//.test(text)) {
    const path = text.replace(/^[!/]+/, "").replace(/(?<!\/)\/+$/, "");
    return path && `#/${path}`;
  }
  const parameters = text
    .split("&")
    .filter((each) => each.includes("=") && !ANCHOR_PARAMETER.test(each) && !TRACKING_PARAMETER.test(each));
  return parameters.length > 0 ? `#${parameters.join("&")}` : "";
}

/** A key without its route: what a server is asked for, which never sees a fragment. */
export function documentOfKey(key: string): string {
  return key.split("#", 1)[0];
}

/** A key, then its parents from the nearest up to the host: "a.org/b?c#/d", "a.org/b?c", "a.org/b", "a.org". */
export function keyAndParents(key: string): string[] {
  const segments = key.split(/[?#]/, 1)[0].split("/", DEEPEST_PARENT);
  const parents = segments.map((_, dropped) => segments.slice(0, segments.length - dropped).join("/"));
  return [...new Set([key, documentOfKey(key), ...parents])];
}

/** The host part of a key. */
export function hostOfKey(key: string): string {
  return key.split(/[/?#]/, 1)[0];
}

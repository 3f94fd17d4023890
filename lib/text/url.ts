export const ABSOLUTE_URL = /^(?:https?|ftp):\/\/[^\s\\]+$/i;
const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))/i;
const WEB_SCHEMES = new Set(["http:", "https:", "ftp:"]);
const LAST_SLASHES_AND_INDEX = /(?<!\/)(?:\/+(?:index|default)\.\w+)*\/*$/;
const TRACKING_PARAMETER = /^(?:utm_\w+|fbclid|gclid|msclkid|mc_[ce]id)(?:=|$)/;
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
 * a final `index.*` or `default.*`, trailing slashes, tracking parameters or fragment.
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
  return host + (url.port && `:${url.port}`) + path + (query && `?${query}`);
}

/** A key, then its parent paths from the nearest up to the host: "a.org/b?c", "a.org/b", "a.org". */
export function keyAndParents(key: string): string[] {
  const segments = key.split("?")[0].split("/", DEEPEST_PARENT);
  const parents = segments.map((_, dropped) => segments.slice(0, segments.length - dropped).join("/"));
  return key === parents[0] ? parents : [key, ...parents];
}

/** The host part of a key. */
export function hostOfKey(key: string): string {
  return key.split(/[/?]/, 1)[0];
}

import { isPrivateUrl } from "../../core/url/private-hosts.ts";
import { parseWebUrl } from "../../core/url/url.ts";
import { movedTo, PRIVATE_HOST, type SiteReading, unchecked } from "../../odp/editing/site-reading.ts";
import { observedFetch } from "./observed-fetch.ts";

/** As many as a browser follows. */
const MOST_REDIRECTS = 20;

/** The only failures that show a site to be gone, as Chrome and as Firefox name them. */
const NO_SUCH_NAME = /ERR_NAME_NOT_RESOLVED|NS_ERROR_UNKNOWN_HOST/;
const REFUSED = /(?:ERR|NS_ERROR)_CONNECTION_REFUSED/;
/** Firefox gives these as a sentence in the user's language. One that is missed here still "could not be checked". */
const INSECURE = /cert|ssl|tls/i;

/** Strangers write the entries and the redirects, so none may point Clew at the user's own network. */
export function publicUrl(address: string): URL | undefined {
  const url = parseWebUrl(address);
  if (!url || url.protocol === "ftp:" || !/^[\w.-]+$/.test(url.hostname)) return undefined;
  if (isPrivateUrl(url.href)) return undefined;
  url.username = "";
  url.password = "";
  return url;
}

/** Why an address is no `publicUrl`. */
export function refusalOf(address: string): SiteReading {
  const isPrivate = parseWebUrl(address) !== undefined && isPrivateUrl(address);
  return isPrivate ? PRIVATE_HOST : unchecked("this is not an http or https address");
}

/** A site's response, or why there is none. Each redirect is judged before anything is sent to where it leads. */
export async function requestSite(
  first: URL,
  signal: AbortSignal,
  mayRead: (url: URL) => Promise<boolean>,
): Promise<Response | SiteReading> {
  let url = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const outcome = await observedFetch(url, signal);
    if ("response" in outcome) return outcome.response;
    if ("error" in outcome) return judgeFailure(outcome.error);
    const target = URL.canParse(outcome.location, url) ? new URL(outcome.location, url) : undefined;
    if (!target?.protocol.startsWith("http")) return unchecked("it redirects to no web address");
    const next = publicUrl(target.href);
    if (!next) return refusalOf(target.href);
    if (!(await mayRead(next))) {
      const cause = `it redirects to ${next.hostname}, which Clew is not allowed to read`;
      return movedTo(first.href, next.href) ?? unchecked(cause);
    }
    url = next;
  }
  return unchecked("it redirects without end");
}

function judgeFailure(error: string): SiteReading {
  if (globalThis.navigator?.onLine === false) return unchecked("this computer is offline");
  if (NO_SUCH_NAME.test(error)) return { state: "dead", message: "Dead: no server has this name." };
  if (REFUSED.test(error)) return { state: "dead", message: "Dead: the server refuses connections." };
  if (INSECURE.test(error))
    return unchecked("the browser does not trust the site's certificate or encryption");
  return unchecked("the connection failed");
}

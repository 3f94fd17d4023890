import { getDomain } from "tldts";
import { parseWebUrl } from "./url.ts";

/** Who is behind an address: "news.bbc.co.uk" gives "bbc.co.uk", while "ann.github.io" is a site of its own. */
export function siteOf(url: string): string {
  const host = parseWebUrl(url)?.hostname ?? "";
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}

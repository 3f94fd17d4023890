import ipaddr from "ipaddr.js";
import { parseWebUrl } from "./url.ts";

const PRIVATE_NAME =
  /^[^.]*$|\.(?:local|localhost|localdomain|internal|intranet|private|lan|home|corp|arpa|onion|ts\.net)$/;
/** Only this part of IPv6 is given out for public use. The library calls the unassigned rest "unicast" too. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Whether an IP address is on the public internet: not private, loopback, link-local or otherwise reserved. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.parse(address);
  return ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(GLOBAL_IPV6));
}

/** A URL's host if that is an IP address, and not a name. */
export function ipAddressOf({ hostname }: URL): string | undefined {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(bare) ? bare : undefined;
}

/** Whether a URL is not on the public web, as far as that shows without looking its host up. */
export function isPrivateUrl(address: string): boolean {
  const url = parseWebUrl(address);
  if (!url) return true;
  const ip = ipAddressOf(url);
  return ip ? !isPublicAddress(ip) : PRIVATE_NAME.test(url.hostname.replace(/\.$/, ""));
}

import { parseWebUrl } from "./url.ts";

const PRIVATE_NAME =
  /^[^.]*$|\.(?:local|localhost|localdomain|internal|intranet|private|lan|home|corp|arpa|onion|ts\.net)$/;
/** Loopback, link-local, the three private ranges, and the one that carriers and VPNs share. */
const PRIVATE_IPV4 =
  /^(?=[\d.]+$)(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;

/** Whether an address is not on the public web. A bare IPv6 address has no dot, and so counts as private. */
export function isPrivateUrl(address: string): boolean {
  const host = parseWebUrl(address)?.hostname.replace(/\.$/, "") ?? "";
  return PRIVATE_NAME.test(host) || PRIVATE_IPV4.test(host);
}

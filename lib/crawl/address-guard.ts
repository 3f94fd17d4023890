import { lookup } from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";

/** From IANA's registries of special-purpose addresses. In IPv6, only 2000::/3 is given out for public use. */
const SPECIAL_V4 = listOf(
  "ipv4",
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
   192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
const SPECIAL_V6 = listOf("ipv6", "::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20");

function listOf(family: "ipv4" | "ipv6", subnets: string): BlockList {
  const list = new BlockList();
  for (const subnet of subnets.split(/\s+/)) {
    const [network, bits] = subnet.split("/");
    list.addSubnet(network, Number(bits), family);
  }
  return list;
}

/** Whether an IP address is on the public internet: not private, loopback, link-local or otherwise reserved. */
export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, "ipv4");
  return isIP(address) === 6 && !address.includes("%") && !SPECIAL_V6.check(address, "ipv6");
}

export class RefusedAddress extends Error {
  constructor(host: string) {
    super(`${host} is a private or loopback address`);
  }
}

export interface AddressPolicy {
  /** Private and loopback addresses may be fetched. */
  allowPrivate?: boolean;
  /** These may be, whatever their address: "intranet", "127.0.0.1:8080". */
  allowHost?: string[];
}

/**
 * The name look-up to connect to a URL with. It checks the very addresses that the connection will use, so a
 * name cannot answer one way to the check and another to the request. An address in the URL itself is never
 * looked up, so it is refused here.
 */
export function guardedLookup(url: URL, { allowPrivate, allowHost = [] }: AddressPolicy): LookupFunction {
  if (allowPrivate || allowHost.includes(url.host) || allowHost.includes(url.hostname)) return lookup;
  const literal = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal) && !isPublicAddress(literal)) throw new RefusedAddress(url.hostname);
  return publicLookup;
}

const publicLookup: LookupFunction = (host, options, done) => {
  lookup(host, { ...options, all: true }, (error, addresses) => {
    const allowed = addresses?.filter(({ address }) => isPublicAddress(address)) ?? [];
    if (allowed.length === 0) done(error ?? new RefusedAddress(host), []);
    else if (options.all) done(null, allowed);
    else done(null, allowed[0].address, allowed[0].family);
  });
};

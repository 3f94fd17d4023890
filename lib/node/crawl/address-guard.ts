import { lookup } from "node:dns";
import type { LookupFunction } from "node:net";
import { ipAddressOf, isPublicAddress } from "../../core/url/private-hosts.ts";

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
  const literal = ipAddressOf(url);
  if (literal && !isPublicAddress(literal)) throw new RefusedAddress(url.hostname);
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

import { isStorable } from "../links/fields.ts";

/** Without a scheme, only a dotted name or an IP address tells an address from a word. */
const ADDRESS =
  /^(?:(?:https?|ftp):\/\/[^\s/?#,;|"]+|(?:[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.(?:\p{L}{2,}|xn--[\w-]+)|\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?)(?:[/?#].*)?$/iu;

/** Most addresses are so plain that they need not be parsed, which is slow. */
const PLAIN_ADDRESS = /^(?:https?:\/\/)?(?:(?!xn--)[a-z\d-]{1,63}\.){1,9}[a-z]{2,63}(?:\/.{0,2000})?$/;

export function isAddress(text: string): boolean {
  return PLAIN_ADDRESS.test(text) || (ADDRESS.test(text) && isStorable(text));
}

export function hasScheme(text: string): boolean {
  return /^(?:https?|ftp):\/\//i.test(text);
}

/** Which cell is the address, or -1. One with a scheme wins, since a title may look like an address: "Amazon.com". */
export function addressAmong(cells: string[], isOne = isAddress): number {
  const written = cells.findIndex((cell) => hasScheme(cell.trim()) && isOne(cell.trim()));
  return written >= 0 ? written : cells.findIndex((cell) => isOne(cell.trim()));
}

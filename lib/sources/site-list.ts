import { urlKey } from "../text/url.ts";
import { linesOf } from "./lines.ts";

/** The URL keys of a file that has one site a line. */
export async function readSiteList(file: string): Promise<Set<string>> {
  const keys = new Set<string>();
  for await (const line of linesOf(file)) if (line.trim()) keys.add(urlKey(line) ?? line);
  return keys;
}

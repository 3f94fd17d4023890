import { privateKindOf } from "../../../catalogue/links/private-address.ts";
import type { WebBookmark } from "../../../catalogue/own-folders/bookmark-tree.ts";
import { gistOf } from "../../../catalogue/own-folders/link-words.ts";
import type { SiteReading } from "../../../odp/editing/site-reading.ts";
import { askToReadSites, forEachSite, readSite } from "../../reading/read-site.ts";
import { publicUrl } from "../../reading/request-site.ts";
import type { Progress } from "./messages.ts";

export type PageReading = Pick<SiteReading, "state" | "message"> & { gist?: string };

/**
 * The addresses that Clew would read. One with a secret may act when it is opened, as a link to unsubscribe does,
 * and a personal page would look dead to a visitor who is not signed in.
 */
export function readableUrls(bookmarks: readonly WebBookmark[]): string[] {
  return [...new Set(bookmarks.map(({ url }) => url))].filter((url) => publicUrl(url) && !privateKindOf(url));
}

/** Call it straight from a click, since it asks for permission. Aborting gives what has been read so far. */
export async function readPages(
  urls: readonly string[],
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Map<string, PageReading>> {
  const readings = new Map<string, PageReading>();
  if (urls.length === 0) return readings;
  if (!(await askToReadSites(urls))) throw new Error("Clew was not allowed to read the pages.");
  const report = (): void => onProgress({ doing: "Reading pages", done: readings.size, total: urls.length });
  async function read(url: string): Promise<void> {
    const { state, message, page } = await readSite(url, signal);
    readings.set(url, { state, message, gist: page && gistOf(page) });
    report();
  }
  report();
  await forEachSite(urls, read, signal);
  return readings;
}

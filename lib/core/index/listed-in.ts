import { keyAndParents, urlKey } from "../url/url.ts";
import type { Index } from "./open-index.ts";

export interface ListedIn {
  /** The URL key that is listed: the page's own, or that of its nearest listed parent path. */
  key: string;
  isExact: boolean;
  paths: string[];
}

/** Where the index lists this URL or else its nearest parent path. No result does not mean "not listed". */
export async function listedIn(index: Index, url: string): Promise<ListedIn | undefined> {
  const own = urlKey(url);
  if (!own) return undefined;
  const listings = await index.listings();
  for (const key of keyAndParents(own)) {
    const paths = listings.categoriesOf(key).map((category) => index.tree.pathOf(category));
    if (paths.length > 0) return { key, isExact: key === own, paths };
  }
  return undefined;
}

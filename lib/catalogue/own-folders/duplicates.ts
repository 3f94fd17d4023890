import { urlKey } from "../../core/url/url.ts";
import type { BookmarkTree, WebBookmark } from "./bookmark-tree.ts";

export interface Duplicate {
  bookmark: WebBookmark;
  /** The copy that stays. */
  twin: WebBookmark;
}

/** Every copy of a page but one: that in the deepest folder, then a secure one, then the oldest. */
export function findDuplicates(tree: BookmarkTree): Duplicate[] {
  const depthOf = ({ id }: WebBookmark): number => tree.lineageOf(id).length;
  const isSecure = ({ url }: WebBookmark): number => Number(url.startsWith("https:"));
  const addedAt = ({ id }: WebBookmark): number => tree.get(id)?.addedAt ?? 0;
  return tree.stores().flatMap((store) => {
    const byPage = new Map<string, WebBookmark[]>();
    for (const bookmark of store.bookmarksBelow()) {
      const key = pageKey(bookmark.url);
      byPage.get(key)?.push(bookmark) ?? byPage.set(key, [bookmark]);
    }
    return [...byPage.values()].flatMap((copies) => {
      const [twin, ...others] = copies.sort(
        (a, b) => depthOf(b) - depthOf(a) || isSecure(b) - isSecure(a) || addedAt(a) - addedAt(b),
      );
      return others.map((bookmark) => ({ bookmark, twin }));
    });
  });
}

/**
 * Stricter than `urlKey`, since a copy may be deleted: two videos' ids can differ only in case, and two bookmarks
 * of one page can mark different sections.
 */
export function pageKey(url: string): string {
  const key = urlKey(url);
  if (!key) return url;
  const { username, pathname, search, hash } = new URL(url);
  const parameters = search
    .slice(1)
    .split("&")
    .filter((parameter) => parameter && key.includes(parameter.toLowerCase()));
  return JSON.stringify([key, username, pathname.replace(/\/$/, ""), parameters, hash]);
}

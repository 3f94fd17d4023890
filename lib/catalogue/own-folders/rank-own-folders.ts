import type { Index } from "../../core/index/open-index.ts";
import { learnFolders } from "./folder-ranker.ts";
import type { LinkText } from "./link-words.ts";
import { STOCK_FOLDER } from "./stock-folders.ts";

export interface OwnFolderSuggestion {
  /** The folder's names as the file has them, joined by "/". */
  path: string;
  confidence: number;
}

/**
 * Learns the folders of a file of bookmarks, and gives the function that names the three likeliest for a link.
 * Bookmarks in no folder, or directly in one such as "Other bookmarks", are loose and teach nothing.
 */
export async function ownFoldersOf(
  index: Index,
  bookmarks: readonly (LinkText & { folders: readonly string[] })[],
): Promise<(link: LinkText) => OwnFolderSuggestion[]> {
  const byPath = new Map<string, { path: string; names: string[]; links: LinkText[] }>();
  for (const bookmark of bookmarks) {
    const { folders } = bookmark;
    const names = folders.filter((name) => !STOCK_FOLDER.test(name));
    if (names.length === 0) continue;
    const path = folders.join("/");
    byPath.get(path)?.links.push(bookmark) ?? byPath.set(path, { path, names, links: [bookmark] });
  }
  const rank = await learnFolders(index, [...byPath.values()]);
  return (link) =>
    rank(link).map(({ folder: { path }, confidence }) => ({
      path,
      confidence: Math.round(confidence * 1000) / 1000,
    }));
}

import type { Bookmark } from "../../lib/catalogue/links/bookmark.ts";
import { ownFoldersOf } from "../../lib/catalogue/own-folders/rank-own-folders.ts";
import type { Index } from "../../lib/core/index/open-index.ts";
import { itemsOf } from "../../lib/node/classify/items.ts";
import type { RankFolders } from "../../lib/node/classify/results.ts";
import { nameOfInput } from "../../lib/node/files/input.ts";
import type { Say } from "./writer.ts";

export interface OwnFolders {
  rank: RankFolders;
  /** A folder's own name may have a slash. */
  namesOf(path: string): string[];
}

/** Learns the folders of a file of bookmarks. Its rows that cannot be read are only remarked on. */
export async function readOwnFolders(index: Index, file: string, say: Say): Promise<OwnFolders> {
  const bookmarks: Bookmark[] = [];
  const errors: string[] = [];
  for await (const { bookmark, error } of itemsOf([file])) {
    if (bookmark) bookmarks.push(bookmark);
    if (error) errors.push(error);
  }
  if (bookmarks.length === 0 && errors.length > 0) throw new Error(errors[0]);
  errors.forEach(say);
  const rank = await ownFoldersOf(index, bookmarks);
  if (rank({}).length === 0) {
    throw new Error(`--folders needs bookmarks in folders of your own, and ${nameOfInput(file)} has none.`);
  }
  const names = new Map(bookmarks.map(({ folders }) => [folders.join("/"), folders]));
  return { rank, namesOf: (path) => names.get(path) ?? [] };
}

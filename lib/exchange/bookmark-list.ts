import type { Bookmark } from "../catalogue/link.ts";
import type { Problem } from "./input.ts";

/** What a bookmarks file, a table or a list of URLs holds. */
export interface BookmarkList {
  bookmarks: Bookmark[];
  /** The rows that could not be read. */
  problems: Problem[];
  /** What was left out although nothing is wrong with the file, such as a bookmarklet. */
  remarks: Problem[];
}

/** People nest folders five or six deep. */
export const DEEPEST_FOLDER = 50;

export function splitTags(tags: string, separator: RegExp | string = ","): string[] {
  return tags
    .split(separator)
    .map((tag) => tag.trim())
    .filter(Boolean);
}

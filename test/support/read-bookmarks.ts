import type { BookmarkList } from "../../lib/catalogue/formats/bookmark-list.ts";
import { isBookmarksHtml } from "../../lib/catalogue/formats/input.ts";
import { bookmarksOfTable } from "../../lib/catalogue/formats/read-bookmarks.ts";
import { readBookmarksHtml } from "../../lib/catalogue/formats/read-bookmarks-html.ts";
import { readTable } from "../../lib/catalogue/formats/read-table.ts";

/** Reads bookmarks HTML or a table at once, where `readInput` would have to be awaited. */
export function readBookmarks(text: string, savedAt = 0): BookmarkList {
  return isBookmarksHtml(text)
    ? readBookmarksHtml(text, savedAt)
    : bookmarksOfTable(readTable(text), savedAt);
}

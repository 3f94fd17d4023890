import type { BookmarkList } from "../../lib/catalogue/formats/bookmark-list.ts";
import { InputError, isJson, isMarkup, refuseOtherKinds } from "../../lib/catalogue/formats/input.ts";
import { decodeList, readBookmarks } from "../../lib/catalogue/formats/read-bookmarks.ts";
import { isBookmarksHtml } from "../../lib/catalogue/formats/read-bookmarks-html.ts";
import { decodeHtml } from "../../lib/core/pageparse/decode-html.ts";
import { nameOfInput, readInput } from "../streams.ts";

const PAGE_NAME = /\.[sx]?html?(?:\.gz)?$/i;

/** A saved page or a list of links, whichever the file holds. An error names the file. */
export async function readPageOrList(
  file: string,
  encoding?: string,
): Promise<{ html: string } | BookmarkList> {
  try {
    const bytes = await readInput(file);
    refuseOtherKinds(bytes);
    const html = decodeHtml(bytes, encoding);
    const readList = (): BookmarkList => readBookmarks(encoding ? html : decodeList(bytes));
    if (isBookmarksHtml(html)) return readList();
    if (PAGE_NAME.test(file) || isMarkup(html)) return { html };
    if (isJson(html)) throw new InputError("This is JSON. For JSON Lines, put --jsonl before it.");
    return readList();
  } catch (cause) {
    throw cause instanceof InputError
      ? new Error(`${nameOfInput(file)}: ${cause.message}`, { cause })
      : cause;
  }
}

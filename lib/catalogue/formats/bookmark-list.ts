import { quoted } from "../../core/text/quoted.ts";
import { type Bookmark, type BookmarkItem, type Extra, identityOf } from "../links/bookmark.ts";
import { isStorable } from "../links/fields.ts";
import { checkRowCount, InputError, type Problem } from "./input.ts";

/** What a bookmarks file, a table or a list of URLs holds. */
export interface BookmarkList {
  bookmarks: Bookmark[];
  extras: Extra[];
  /** The rows that could not be read. */
  problems: Problem[];
  /** What could not be used in full although nothing is wrong with the file, such as a bookmarklet. */
  remarks: Problem[];
}

/** People nest folders five or six deep. */
const DEEPEST_FOLDER = 50;

/** Collects a file's items in their order, and gives each its origin. */
export class ListBuilder {
  readonly list: BookmarkList = { bookmarks: [], extras: [], problems: [], remarks: [] };
  readonly #savedAt: number;
  readonly #namesakes = new Map<string, number>();

  constructor(savedAt: number) {
    this.#savedAt = savedAt;
  }

  get count(): number {
    return this.list.bookmarks.length + this.list.extras.length;
  }

  /** `parent` is the folder that holds the item, in a file that can have two folders of one name. */
  add(item: BookmarkItem, line: number, parent?: Extra, attributes?: Record<string, string>): void {
    const { bookmarks, extras } = this.list;
    if (item.folders.length > DEEPEST_FOLDER) {
      throw new InputError(`Line ${line}: folders are nested more than ${DEEPEST_FOLDER} deep.`);
    }
    const order: [number, number] = [this.#savedAt, this.count];
    const outer = parent?.origin?.copies ?? item.folders.map(() => 0);
    const name = identityOf({ ...item, origin: { order, copies: outer } });
    const copy = this.#namesakes.get(name) ?? 0;
    this.#namesakes.set(name, copy + 1);
    const copies = [...outer, copy];
    item.origin = { order, ...(copies.some(Boolean) && { copies }), ...(attributes && { attributes }) };
    checkRowCount("kind" in item ? extras.push(item) : bookmarks.push(item));
    if ("kind" in item && item.kind === "bookmark") {
      this.list.remarks.push({
        line,
        message: `${quoted(item.url)} is not a web address, so it has no category`,
      });
    }
  }
}

/** Typed, "tel:112" would be a host and a port. A browser writes every address with its scheme. */
export const OTHER_SCHEME = /^(?!(?:https?|ftp):)[a-z][a-z-]*:/i;

/** The start of an item for an address that a browser or a service wrote. */
export function linkOrExtra(written: string): { url: string } | { kind: "bookmark"; url: string } {
  const url = written.trim();
  return isStorable(url) && !OTHER_SCHEME.test(url) ? { url } : { kind: "bookmark", url };
}

export function splitTags(tags: string, separator: RegExp | string = ","): string[] {
  return tags
    .split(separator)
    .map((tag) => tag.trim())
    .filter(Boolean);
}

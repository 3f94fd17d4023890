import { type Token, type TokenHandler, Tokenizer } from "parse5";
import { type Bookmark, isStorable } from "../catalogue/link.ts";
import { quoted } from "../text/quoted.ts";
import { type BookmarkList, DEEPEST_FOLDER, splitTags } from "./bookmark-list.ts";
import { checkRowCount, InputError } from "./input.ts";
import { parseTime } from "./time.ts";

/** Whether HTML is a browser's export of bookmarks, and not a saved page. */
export function isBookmarksHtml(text: string): boolean {
  return /<!DOCTYPE\s+NETSCAPE-Bookmark-file/i.test(text.slice(0, 1000));
}

/** Reads the Netscape format that all browsers export. It is not well-formed, so tags are followed as they come. */
export function readBookmarksHtml(html: string): BookmarkList {
  const reader = new BookmarksReader();
  new Tokenizer({ sourceCodeLocationInfo: true }, reader).write(html, true);
  return reader.list;
}

class BookmarksReader implements TokenHandler {
  readonly list: BookmarkList = { bookmarks: [], problems: [], remarks: [] };
  /** The name of each open `<DL>`. The outermost has none. */
  readonly #folders: (string | undefined)[] = [];
  #heading?: string;
  #bookmark?: Bookmark;
  #text = "";
  #takeText?: (text: string) => void;
  #line = 1;

  onStartTag({ tagName, attrs, location }: Token.TagToken): void {
    if (!/^(?:a|h3|d[dlt]|hr)$/.test(tagName)) return;
    this.#endText();
    this.#line = location?.startLine ?? this.#line;
    const bookmark = this.#bookmark;
    this.#bookmark = undefined;
    if (tagName === "a") this.#startBookmark(new Map(attrs.map(({ name, value }) => [name, value])));
    else if (tagName === "dl") this.#openFolder();
    else if (tagName === "dt") this.#heading = undefined;
    else if (tagName === "h3") {
      this.#takeText = (text) => {
        this.#heading = text;
      };
    } else if (tagName === "dd" && bookmark) {
      this.#takeText = (description) => description && Object.assign(bookmark, { description });
    }
  }

  onEndTag({ tagName, location }: Token.TagToken): void {
    this.#line = location?.startLine ?? this.#line;
    if (/^(?:a|h3|dl)$/.test(tagName)) this.#endText();
    if (tagName === "dl") this.#folders.pop();
  }

  onCharacter({ chars }: Token.CharacterToken): void {
    if (this.#takeText) this.#text += chars;
  }

  onWhitespaceCharacter(token: Token.CharacterToken): void {
    this.onCharacter(token);
  }

  onEof(): void {
    this.#endText();
    if (this.#folders.length === 0) return;
    this.list.problems.push({
      line: this.#line,
      message: "the file ends inside a folder, so it may be cut off",
    });
  }

  onComment(): void {}
  onDoctype(): void {}
  onNullCharacter(): void {}

  #openFolder(): void {
    if (this.#folders.push(this.#heading) > DEEPEST_FOLDER + 1) {
      throw new InputError(`Line ${this.#line}: folders are nested more than ${DEEPEST_FOLDER} deep.`);
    }
    this.#heading = undefined;
  }

  #startBookmark(attributes: Map<string, string>): void {
    const url = attributes.get("href")?.trim() ?? "";
    if (!isStorable(url)) {
      this.list.remarks.push({ line: this.#line, message: `${quoted(url)} is not a web address` });
      return;
    }
    const addedAt = parseTime(attributes.get("add_date") ?? "");
    const bookmark: Bookmark = {
      url,
      title: "",
      folders: this.#folders.filter((name) => name !== undefined),
      tags: splitTags(attributes.get("tags") ?? ""),
      ...(addedAt !== undefined && { addedAt }),
    };
    checkRowCount(this.list.bookmarks.push(bookmark));
    this.#bookmark = bookmark;
    this.#takeText = (title) => Object.assign(bookmark, { title });
  }

  #endText(): void {
    this.#takeText?.(this.#text.trim());
    this.#takeText = undefined;
    this.#text = "";
  }
}

import { type Token, type TokenHandler, Tokenizer } from "parse5";
import type { BookmarkItem, Extra } from "../links/bookmark.ts";
import { isStorable } from "../links/fields.ts";
import { keptAttributes } from "./bookmark-attributes.ts";
import { type ListBuilder, splitTags } from "./bookmark-list.ts";
import { parseTime } from "./time.ts";

/** Typed, "tel:112" would be a host and a port. A browser writes every address with its scheme. */
const OTHER_SCHEME = /^(?!(?:https?|ftp):)[a-z][a-z-]*:/i;
/**
 * Browsers write the ampersands of an address as they are. HTML knows some entities without their semicolon, and
 * would read "&reg_id=5" as "®_id=5".
 */
const BARE_AMPERSAND = /&(?!#?\w+;)/g;

/** Whether HTML is a browser's export of bookmarks, and not a saved page. */
export function isBookmarksHtml(text: string): boolean {
  return /<!DOCTYPE\s+NETSCAPE-Bookmark-file/i.test(text.slice(0, 1000));
}

/** Reads the Netscape format that all browsers export. It is not well-formed, so tags are followed as they come. */
export function readBookmarksHtml(html: string, builder: ListBuilder): void {
  const tokenizer = new Tokenizer({ sourceCodeLocationInfo: true }, new BookmarksReader(builder));
  tokenizer.write(html.replace(BARE_AMPERSAND, "&amp;"), true);
}

class BookmarksReader implements TokenHandler {
  readonly #builder: ListBuilder;
  /** The folder of each open `<DL>`. The outermost has none. */
  readonly #open: (Extra | undefined)[] = [];
  /** The last bookmark or folder, to which a `<DD>` or a `<DL>` after it belongs. */
  #last?: BookmarkItem;
  #text = "";
  #takeText?: (text: string) => void;
  #line = 1;

  constructor(builder: ListBuilder) {
    this.#builder = builder;
  }

  onStartTag({ tagName, attrs, location }: Token.TagToken): void {
    if (!/^(?:a|h3|d[dlt]|hr)$/.test(tagName)) return;
    this.#endText();
    this.#line = location?.startLine ?? this.#line;
    const last = this.#last;
    if (tagName !== "dd") this.#last = undefined;
    const attributes = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
    if (tagName === "dl") this.#open.push(isFolder(last) ? last : this.#open.at(-1));
    else if (tagName === "hr") this.#add({ kind: "separator" }, "", attributes);
    else if (tagName === "h3") this.#takeText = (title) => this.#add({ kind: "folder" }, title, attributes);
    else if (tagName === "a") this.#takeText = (title) => this.#addBookmark(title, attributes);
    else if (tagName === "dd" && last) {
      this.#takeText = (description) => description && Object.assign(last, { description });
    }
  }

  onEndTag({ tagName, location }: Token.TagToken): void {
    this.#line = location?.startLine ?? this.#line;
    if (/^(?:a|h3|dl)$/.test(tagName)) this.#endText();
    if (tagName !== "dl") return;
    this.#open.pop();
    this.#last = undefined;
  }

  onCharacter({ chars }: Token.CharacterToken): void {
    if (this.#takeText) this.#text += chars;
  }

  onWhitespaceCharacter(token: Token.CharacterToken): void {
    this.onCharacter(token);
  }

  onEof(): void {
    this.#endText();
    if (this.#open.length === 0) return;
    const message = "the file ends inside a folder, so it may be cut off";
    this.#builder.list.problems.push({ line: this.#line, message });
  }

  onComment(): void {}
  onDoctype(): void {}
  onNullCharacter(): void {}

  #addBookmark(title: string, attributes: Record<string, string>): void {
    const url = attributes.href?.trim() ?? "";
    const isWebPage = isStorable(url) && !OTHER_SCHEME.test(url);
    this.#add(isWebPage ? { url } : { kind: "bookmark", url }, title, attributes);
  }

  #add(
    start: { url: string } | { kind: "bookmark"; url: string } | { kind: "folder" | "separator" },
    title: string,
    attributes: Record<string, string>,
  ): void {
    const parent = this.#open.at(-1);
    const addedAt = parseTime(attributes.add_date ?? "");
    const item = {
      ...start,
      title,
      folders: parent ? [...parent.folders, parent.title] : [],
      tags: splitTags(attributes.tags ?? ""),
      ...(addedAt !== undefined && { addedAt }),
    };
    const kept = keptAttributes(attributes);
    this.#builder.add(item, this.#line, parent, kept.length > 0 ? Object.fromEntries(kept) : undefined);
    this.#last = item;
  }

  #endText(): void {
    const take = this.#takeText;
    const text = this.#text.trim();
    this.#takeText = undefined;
    this.#text = "";
    take?.(text);
  }
}

function isFolder(item: BookmarkItem | undefined): item is Extra {
  return item !== undefined && "kind" in item && item.kind === "folder";
}

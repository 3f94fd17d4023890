import { type Token, type TokenHandler, Tokenizer } from "parse5";
import type { BookmarkItem, Extra } from "../links/bookmark.ts";
import { keptAttributes } from "./bookmark-attributes.ts";
import { type BookmarkList, ListBuilder, linkOrExtra, splitTags } from "./bookmark-list.ts";
import { READING_LIST } from "./input.ts";
import { parseTime } from "./time.ts";

/**
 * Browsers write the ampersands of an address as they are. HTML knows some entities without their semicolon, and
 * would read "&reg_id=5" as "®_id=5".
 */
const BARE_AMPERSAND = /&(?!#?\w+;)/g;
/** linkding marks a user's notes within the description, and an archived bookmark with a tag. */
const NOTES_MARKER = /\s*\[\/?linkding-notes\]\s*/g;
const MARKER_TAG = "linkding:bookmarks.archived";

/** Reads the Netscape format that all browsers export. It is not well-formed, so tags are followed as they come. */
export function readBookmarksHtml(html: string, savedAt = 0): BookmarkList {
  const builder = new ListBuilder(savedAt);
  const reader = new BookmarksReader(builder, READING_LIST.test(html));
  new Tokenizer({ sourceCodeLocationInfo: true }, reader).write(html.replace(BARE_AMPERSAND, "&amp;"), true);
  return builder.list;
}

class BookmarksReader implements TokenHandler {
  readonly #builder: ListBuilder;
  /** The Netscape format's tag for each that a service writes in its place. */
  readonly #aliases: Map<string, string>;
  /** The folder of each open `<DL>`. The outermost has none. */
  readonly #open: (Extra | undefined)[] = [];
  /** The last bookmark or folder, to which a `<DD>` or a `<DL>` after it belongs. */
  #last?: BookmarkItem;
  #text = "";
  #takeText?: (text: string) => void;
  #line = 1;

  constructor(builder: ListBuilder, isReadingList: boolean) {
    this.#builder = builder;
    this.#aliases = new Map(Object.entries(isReadingList ? { h1: "h3", ul: "dl", ol: "dl", li: "dt" } : {}));
  }

  onStartTag({ tagName: name, attrs, location }: Token.TagToken): void {
    const tagName = this.#aliases.get(name) ?? name;
    if (!/^(?:a|h3|d[dlt]|hr)$/.test(tagName)) return;
    this.#endText();
    this.#line = location?.startLine ?? this.#line;
    const last = this.#last;
    if (tagName !== "dd") this.#last = undefined;
    const attributes = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
    if (tagName === "dl") this.#open.push(isFolder(last) ? last : this.#open.at(-1));
    else if (tagName === "hr") this.#add({ kind: "separator" }, "", attributes);
    else if (tagName === "h3") this.#takeText = (title) => this.#add({ kind: "folder" }, title, attributes);
    else if (tagName === "a")
      this.#takeText = (title) => this.#add(linkOrExtra(attributes.href ?? ""), title, attributes);
    else if (tagName === "dd" && last) {
      this.#takeText = (text) => {
        const description = text.replace(NOTES_MARKER, "\n").trim();
        if (description) last.description = description;
      };
    }
  }

  onEndTag({ tagName: name, location }: Token.TagToken): void {
    const tagName = this.#aliases.get(name) ?? name;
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

  #add(
    start: { url: string } | { kind: "bookmark"; url: string } | { kind: "folder" | "separator" },
    title: string,
    attributes: Record<string, string>,
  ): void {
    const parent = this.#open.at(-1);
    const addedAt = parseTime(attributes.add_date ?? attributes.time_added ?? "");
    const item = {
      ...start,
      title,
      folders: parent ? [...parent.folders, parent.title] : [],
      tags: splitTags(attributes.tags ?? "").filter((tag) => tag !== MARKER_TAG),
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

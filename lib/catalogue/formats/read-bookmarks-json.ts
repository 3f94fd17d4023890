import * as v from "valibot";
import type { BookmarkItem, Extra } from "../links/bookmark.ts";
import { LATEST_TIME } from "../links/fields.ts";
import { type BookmarkList, ListBuilder, linkOrExtra, splitTags } from "./bookmark-list.ts";
import { describeDamage } from "./damage.ts";
import { InputError } from "./input.ts";
import { parseTime } from "./time.ts";

const text = v.nullish(v.string(), "");
const children = v.optional(v.array(v.unknown()), []);
const ChromeFile = v.object({ roots: v.record(v.string(), v.unknown()) });
const ChromeNode = v.object({ name: text, url: v.optional(v.string()), date_added: text, children });
const FirefoxFile = v.object({ type: v.literal("text/x-moz-place-container"), children });
const FirefoxNode = v.object({
  type: text,
  title: text,
  root: text,
  uri: v.optional(v.string()),
  tags: text,
  keyword: text,
  dateAdded: v.optional(v.number()),
  children,
});
const PinboardFile = v.pipe(
  v.array(v.unknown()),
  v.check(([first]) => v.is(v.object({ href: v.string(), extended: v.string() }), first)),
);
/** Pinboard calls a title "description". */
const PinboardPost = v.object({
  href: v.string(),
  description: text,
  extended: text,
  tags: text,
  time: text,
});

/** Chrome counts microseconds from 1601. */
const MS_FROM_1601_TO_1970 = 11_644_473_600_000;
/** A backup names these folders by code, where Firefox shows these names. */
const FIREFOX_ROOTS = new Map([
  ["menu", "Bookmarks Menu"],
  ["toolbar", "Bookmarks Toolbar"],
  ["unfiled", "Other Bookmarks"],
  ["mobile", "Mobile Bookmarks"],
]);
/** Tells a browser that imports an export which folder goes on its toolbar. */
const TOOLBAR = { personal_toolbar_folder: "true" };

/** Chrome's `Bookmarks` file, Firefox's backup or Pinboard's export. Other JSON gives `undefined`. */
export function readBookmarksJson(json: unknown, savedAt = 0): BookmarkList | undefined {
  const builder = new ListBuilder(savedAt);
  if (v.is(ChromeFile, json)) {
    const roots = Object.entries(json.roots).filter(([, root]) => typeof root === "object");
    for (const [name, root] of roots) addChrome(builder, root, undefined, name === "bookmark_bar");
  } else if (v.is(FirefoxFile, json)) for (const root of json.children ?? []) addFirefox(builder, root);
  else if (v.is(PinboardFile, json)) for (const post of json) addPinboard(builder, post);
  else return undefined;
  return builder.list;
}

function addChrome(builder: ListBuilder, node: unknown, parent?: Extra, isToolbar = false): void {
  const { name, url, date_added, children } = checked(ChromeNode, node);
  if (!parent && children.length === 0) return;
  const start = url === undefined ? { kind: "folder" as const } : linkOrExtra(url);
  const item = { ...start, ...placed(name, parent, Number(date_added) / 1000 - MS_FROM_1601_TO_1970) };
  builder.add(item, builder.count + 1, parent, isToolbar ? TOOLBAR : undefined);
  if (url === undefined) for (const child of children) addChrome(builder, child, item as Extra);
}

function addFirefox(builder: ListBuilder, node: unknown, parent?: Extra): void {
  const { type, title, root, uri, tags, keyword, dateAdded = 0, children } = checked(FirefoxNode, node);
  // Old backups list each bookmark once more under each of its tags.
  if (root === "tagsFolder" || (!parent && uri === undefined && children.length === 0)) return;
  const kind = type.endsWith("separator") ? ("separator" as const) : ("folder" as const);
  const name = (!parent && FIREFOX_ROOTS.get(title)) || title;
  const item = {
    ...(uri === undefined ? { kind } : linkOrExtra(uri)),
    ...placed(name, parent, dateAdded / 1000),
    tags: splitTags(tags),
  };
  const attributes = root === "toolbarFolder" ? TOOLBAR : keyword ? { shortcuturl: keyword } : undefined;
  builder.add(item, builder.count + 1, parent, attributes);
  if (uri === undefined) for (const child of children) addFirefox(builder, child, item as Extra);
}

function addPinboard(builder: ListBuilder, post: unknown): void {
  const { href, description: title, extended, tags, time } = checked(PinboardPost, post);
  const item = {
    ...linkOrExtra(href),
    ...placed(title, undefined, parseTime(time)),
    tags: splitTags(tags, " "),
  };
  builder.add(extended ? { ...item, description: extended } : item, builder.count + 1);
}

function placed(
  title: string,
  parent?: Extra,
  time = 0,
): Pick<BookmarkItem, "title" | "folders" | "tags" | "addedAt"> {
  const folders = parent ? [...parent.folders, parent.title] : [];
  return { title, folders, tags: [], ...(time > 0 && time <= LATEST_TIME && { addedAt: Math.round(time) }) };
}

function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw new InputError(`A bookmark is damaged: ${describeDamage(issues[0])}.`);
}

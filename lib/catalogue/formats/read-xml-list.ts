import { quoted } from "../../core/text/quoted.ts";
import type { Extra } from "../links/bookmark.ts";
import { isAddress } from "./address.ts";
import { type BookmarkList, ListBuilder, linkOrExtra, splitTags } from "./bookmark-list.ts";
import { checkRowCount, InputError } from "./input.ts";
import type { Content } from "./open-input.ts";
import { columnsNamed, type Table } from "./table-model.ts";
import { parseTime } from "./time.ts";
import { childText, parseXml, type XmlElement } from "./xml.ts";

/** What an element says of a link or a folder. */
interface Branch {
  url?: string;
  title: string;
  description?: string;
  tags?: string;
  date?: string;
}

/** Reads a sitemap, a feed reader's OPML or bookmarks in XBEL. */
export function readXmlList(xml: string, savedAt = 0): Content {
  const root = parseXml(xml);
  if (root.name === "urlset") return { kind: "table", table: tableOfSitemap(root) };
  if (root.name === "sitemapindex") {
    const [first] = root.children.map((child) => childText(child, "loc"));
    const example = first ? `, such as ${quoted(first)}` : "";
    throw new InputError(
      `This is an index of sitemaps. Save the sitemaps that it lists${example}, and use those.`,
    );
  }
  const top = root.children.find(({ name }) => name === "body") ?? root;
  return { kind: "bookmarks", list: listOf(top, savedAt) };
}

/** A picture or a video has a `<loc>` too, but one level further down. */
function tableOfSitemap({ children }: XmlElement): Table {
  const rows = children
    .filter(({ name }) => name === "url")
    .map((url) => ({ line: url.line, cells: [childText(url, "loc")] }));
  checkRowCount(rows.length);
  return { columns: columnsNamed("url"), rows };
}

function listOf(top: XmlElement, savedAt: number): BookmarkList {
  const builder = new ListBuilder(savedAt);
  function addChildren({ children }: XmlElement, parent?: Extra): void {
    for (const element of children.filter(isBranch)) {
      const { url, title, description, tags = "", date = "" } = branchOf(element);
      const addedAt = parseTime(date);
      const item = {
        title,
        folders: parent ? [...parent.folders, parent.title] : [],
        tags: splitTags(tags).map((tag) => tag.replace(/^\//, "")),
        ...(description && { description }),
        ...(addedAt !== undefined && { addedAt }),
      };
      if (url) builder.add({ ...linkOrExtra(url), ...item }, element.line, parent);
      // A podcast's feed may hold its episodes.
      if (url && !element.children.some(isBranch)) continue;
      const folder: Extra = { kind: "folder", ...item };
      builder.add(folder, element.line, parent);
      addChildren(element, folder);
    }
  }
  addChildren(top);
  const { bookmarks, extras } = builder.list;
  if (bookmarks.length > 0 || extras.some((extra) => "url" in extra)) return builder.list;
  throw new InputError("There is no web address in it.");
}

function isBranch({ name }: XmlElement): boolean {
  return /^(?:outline|folder|bookmark)$/.test(name);
}

function branchOf(element: XmlElement): Branch {
  if (element.name !== "outline") {
    const { href: url, added: date } = element.attributes;
    return { url, title: childText(element, "title"), description: childText(element, "desc"), date };
  }
  const { htmlurl, url, xmlurl, text, title, description, category, created } = element.attributes;
  // A feed's site says more than the feed's own address does, and is what a directory lists.
  const addresses = [htmlurl, url, xmlurl].flatMap((each) => each || []);
  return {
    url: addresses.find(isAddress) ?? addresses.at(-1),
    title: text || title || "",
    description,
    tags: category,
    date: created,
  };
}

import { readable } from "../../core/tree/path.ts";
import type { Bookmark, BookmarkItem, Extra } from "../links/bookmark.ts";
import { type Filed, fileLinks } from "../links/file-links.ts";
import type { Folding } from "../links/folders.ts";
import type { Link } from "../links/link.ts";
import { type Catalogue, catalogueJson } from "./catalogue-json.ts";
import { writeCsv } from "./csv.ts";
import { joinFolders } from "./folder-cell.ts";
import { bookmarksHtml } from "./write-bookmarks-html.ts";

/** Each is also the file's extension. */
export const EXPORT_FORMATS = ["json", "html", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions extends Folding {
  /** In bookmarks HTML, imported bookmarks go back into the folders that they came in. */
  keepsOwnFolders?: boolean;
  /** Bookmarks HTML and CSV hold only what the user imported or kept, and nothing that was gathered. */
  onlyOwn?: boolean;
}

const CSV_HEADER = "url title description category confidence status sites context folders tags added".split(
  " ",
);
/** Where bookmarklets and the like go among folders of categories. */
const FOLDER_OF_EXTRAS = "Not web pages";

/** The catalogue as a file, in pieces. */
export function exportCatalogue(
  catalogue: Catalogue,
  format: ExportFormat,
  options: ExportOptions,
): Iterable<string> {
  const { links, extras } = catalogue;
  if (format === "json") {
    const folders = new Map(fileLinks(links, options).map(({ category, folder }) => [category, folder]));
    return catalogueJson(catalogue, (category) => folders.get(category) ?? category, options.byLanguage);
  }
  const filed = options.onlyOwn ? ownLinks(links, options) : fileLinks(links, options);
  if (format === "html")
    return bookmarksHtml((options.keepsOwnFolders ? inOwnFolders : byCategory)(filed, extras));
  const extraRows = bookmarksAmong(extras).map((bookmark) => csvRow(bookmark, ["", 0, "doubtful", 0, ""]));
  return [writeCsv(CSV_HEADER, [...filed.flatMap(csvRows), ...extraRows])];
}

/** The contexts help to file a link, and then go, since they tell which pages the user visited. */
function ownLinks(links: Link[], folding: Folding): Filed[] {
  const own = links.filter(({ bookmarks }) => bookmarks.length > 0);
  return fileLinks(own, folding).map((filed) => ({ ...filed, link: { ...filed.link, contexts: [] } }));
}

/** A link's own bookmarks, or else one made for it. */
function bookmarksOf({ url, title, bookmarks, choice, contexts }: Link): Bookmark[] {
  if (bookmarks.length > 0) return bookmarks;
  return [{ url, title, folders: [], tags: [], addedAt: choice?.madeAt ?? contexts[0]?.seenAt }];
}

function bookmarksAmong(extras: Extra[]): (Extra & Bookmark)[] {
  return extras.filter((extra) => extra.kind === "bookmark").sort(byOrigin);
}

/** What came in no file goes last. */
function byOrigin(a: BookmarkItem, b: BookmarkItem): number {
  if (!a.origin || !b.origin) return Number(!a.origin) - Number(!b.origin);
  return a.origin.order[0] - b.origin.order[0] || a.origin.order[1] - b.origin.order[1];
}

function inOwnFolders(filed: Filed[], extras: Extra[]): BookmarkItem[] {
  const gathered = filed.filter(({ link }) => link.bookmarks.length === 0);
  const own = [...extras, ...filed.flatMap(({ link }) => link.bookmarks)];
  return [...own.sort(byOrigin), ...byCategory(gathered, [])];
}

function byCategory(filed: Filed[], extras: Extra[]): BookmarkItem[] {
  const moved = (item: BookmarkItem, folders: string[]): BookmarkItem => ({
    ...item,
    folders,
    origin: item.origin && { ...item.origin, copies: undefined },
  });
  return [
    ...filed.flatMap(({ link, folder }) =>
      bookmarksOf(link).map((bookmark) => moved(bookmark, folder === "" ? [] : readable(folder).split("/"))),
    ),
    ...bookmarksAmong(extras).map((bookmark) => moved(bookmark, [FOLDER_OF_EXTRAS])),
  ];
}

type CsvRow = (string | number)[];

function csvRows({ link, folder, confidence, isDoubtful, sites }: Filed): CsvRow[] {
  const status = isDoubtful ? "doubtful" : (link.choice?.kind ?? "sure");
  const context = link.contexts.at(-1)?.contextPath.join(" ‹ ") ?? "";
  return bookmarksOf(link).map((bookmark) => csvRow(bookmark, [folder, confidence, status, sites, context]));
}

function csvRow({ url, title, description = "", folders, tags, addedAt }: Bookmark, filing: CsvRow): CsvRow {
  const added = addedAt === undefined ? "" : new Date(addedAt).toISOString();
  return [url, title, description, ...filing, joinFolders(folders), tags.join(", "), added];
}

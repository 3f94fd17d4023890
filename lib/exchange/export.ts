import { type Filed, fileLinks } from "../catalogue/file-links.ts";
import type { Folding } from "../catalogue/folders.ts";
import type { Bookmark, Link } from "../catalogue/link.ts";
import { readable } from "../taxonomy/path.ts";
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
}

const CSV_HEADER = "url title description category confidence status sites context folders tags added".split(
  " ",
);

/** The catalogue as a file, in pieces. */
export function exportCatalogue(
  catalogue: Catalogue,
  format: ExportFormat,
  options: ExportOptions,
): Iterable<string> {
  const filed = fileLinks(catalogue.links, options);
  if (format === "csv") return [writeCsv(CSV_HEADER, filed.flatMap(csvRows))];
  if (format === "html") return bookmarksHtml(filed.flatMap((each) => filedBookmarks(each, options)));
  const folders = new Map(filed.map(({ category, folder }) => [category, folder]));
  return catalogueJson(catalogue, (category) => folders.get(category) ?? category);
}

/** A link's own bookmarks, or else one made for it. */
function bookmarksOf({ url, title, bookmarks, choice, contexts }: Link): Bookmark[] {
  if (bookmarks.length > 0) return bookmarks;
  return [{ url, title, folders: [], tags: [], addedAt: choice?.madeAt ?? contexts[0]?.seenAt }];
}

function filedBookmarks({ link, folder }: Filed, { keepsOwnFolders }: ExportOptions): Bookmark[] {
  if (keepsOwnFolders && link.bookmarks.length > 0) return link.bookmarks;
  const all = bookmarksOf(link);
  const folders = folder === "" ? [] : readable(folder).split("/");
  const tags = [...new Set(all.flatMap((each) => each.tags))];
  // Copies from several folders now meet in one, but addresses that differ at all may lead to different places.
  const firsts = new Map(all.toReversed().map((each) => [each.url, each]));
  return [...firsts.values()].map((bookmark) => ({ ...bookmark, folders, tags }));
}

function csvRows({ link, folder, confidence, isDoubtful, sites }: Filed): (string | number)[][] {
  const status = isDoubtful ? "doubtful" : (link.choice?.kind ?? "sure");
  const context = link.contexts.at(-1)?.contextPath.join(" ‹ ") ?? "";
  return bookmarksOf(link).map(({ url, title, description = "", folders, tags, addedAt }) => [
    ...[url, title, description, folder, confidence, status, sites, context],
    joinFolders(folders),
    tags.join(", "),
    addedAt === undefined ? "" : new Date(addedAt).toISOString(),
  ]);
}

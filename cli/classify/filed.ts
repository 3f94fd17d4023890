import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { catalogueOfLinks } from "../../lib/catalogue/formats/catalogue-json.ts";
import { type ExportFormat, exportCatalogue } from "../../lib/catalogue/formats/export.ts";
import { type Extra, joinCopies } from "../../lib/catalogue/links/bookmark.ts";
import { isStorable } from "../../lib/catalogue/links/fields.ts";
import { fileLinks } from "../../lib/catalogue/links/file-links.ts";
import { type Folding, FULL_DEPTH } from "../../lib/catalogue/links/folders.ts";
import type { Link } from "../../lib/catalogue/links/link.ts";
import { linksByKey } from "../../lib/catalogue/links/merge.ts";
import { LEAST_TO_FILE } from "../../lib/catalogue/own-folders/folder-ranker.ts";
import type { OwnFolderSuggestion } from "../../lib/catalogue/own-folders/rank-own-folders.ts";
import { readable } from "../../lib/core/tree/path.ts";
import type { Finding } from "../../lib/node/classify/finding.ts";
import type { Result } from "../../lib/node/classify/results.ts";
import { print } from "../output.ts";
import { folderLines, type ListedLink, marksOf } from "./for-people.ts";
import type { ClassifyOptions } from "./options.ts";
import type { OwnFolders } from "./own-folders.ts";
import type { Say, Writer } from "./writer.ts";

type FiledBookmark = Link["bookmarks"][number];

interface Kept {
  bookmark: FiledBookmark;
  marks: string[];
  ownFolder?: OwnFolderSuggestion;
}

/** Keeps all the links, and then writes them in their folders, as text or as an export. */
export function filingWriter(options: ClassifyOptions, ownFolders: OwnFolders | undefined, say: Say): Writer {
  const folding = { depth: options.depth ?? FULL_DEPTH, fewest: options.fold ?? 1 };
  const kept: Kept[] = [];
  const extras: Extra[] = [];
  return {
    placesOf: ({ subject }) => (subject ? 1 : 0),
    async write(result) {
      const { finding, extra, error } = result;
      if (error) say(error);
      if (extra) extras.push(extra);
      if (!finding) return;
      const marks = marksOf(result, finding.report);
      kept.push({ bookmark: bookmarkOf(result, finding), marks, ownFolder: result.ownFolders?.[0] });
    },
    async end() {
      if (kept.length + extras.length === 0) return;
      if (options.export) {
        const bookmarks = kept.map((each) => (ownFolders ? inOwnFolder(each, ownFolders) : each.bookmark));
        const settings = { ...folding, keepsOwnFolders: ownFolders !== undefined };
        for (const piece of exported(bookmarks, extras, options.export, settings)) await print(piece, "");
      } else {
        const lines = ownFolders
          ? folderLines(byOwnFolder(kept), "None of your folders")
          : folderLines(byCategory(kept, folding), "No category");
        for (const line of lines) await print(line);
      }
    },
  };
}

/** A saved page whose address is unknown is linked to where it lies. */
function bookmarkOf({ bookmark, subject, id, name, file }: Result, finding: Finding): FiledBookmark {
  const { title, chances = [] } = finding;
  if (bookmark) return { ...bookmark, title: bookmark.title || title, chances };
  const url = subject?.url ?? (id === file && existsSync(file) ? pathToFileURL(file).href : "");
  return { url, title: title || (name === url ? "" : name), folders: [], tags: [], chances };
}

/** Copies of one page make one link. */
function linksOf(bookmarks: FiledBookmark[]): Link[] {
  const links = bookmarks.map((each) => ({
    url: each.url,
    title: each.title,
    contexts: [],
    bookmarks: [each],
  }));
  return [
    ...linksByKey(links.filter(({ url }) => isStorable(url))).values(),
    ...links.filter(({ url }) => !isStorable(url)),
  ];
}

function byCategory(kept: Kept[], folding: Folding): ListedLink[] {
  const listed = fileLinks(linksOf(kept.map(({ bookmark }) => bookmark)), folding);
  const marks = new Map(kept.toReversed().map(({ bookmark, marks }) => [bookmark.url, marks]));
  return listed.flatMap(({ link, folder, confidence, isDoubtful }) =>
    link.bookmarks.map(({ url, title }, place) => {
      const own = [...new Set([...(place > 0 ? ["copy"] : []), ...(marks.get(url) ?? [])])];
      return { folder, url, title, confidence, isDoubtful, marks: own };
    }),
  );
}

/** Those that suit no folder come last. */
function byOwnFolder(kept: Kept[]): ListedLink[] {
  return kept
    .map(
      ({ bookmark: { url, title }, marks, ownFolder: { path, confidence } = { path: "", confidence: 0 } }) =>
        confidence >= LEAST_TO_FILE
          ? { folder: path, url, title, confidence, isDoubtful: false, marks }
          : { folder: "", url, title, confidence, isDoubtful: true, marks: [...marks, `nearest: ${path}`] },
    )
    .sort(
      (a, b) =>
        Number(a.isDoubtful) - Number(b.isDoubtful) ||
        a.folder.localeCompare(b.folder) ||
        b.confidence - a.confidence,
    );
}

/** A link that suits none of the user's folders stays where it is. */
function inOwnFolder({ bookmark, ownFolder }: Kept, { namesOf }: OwnFolders): FiledBookmark {
  if (!ownFolder || ownFolder.confidence < LEAST_TO_FILE) return bookmark;
  const origin = bookmark.origin && { ...bookmark.origin, copies: undefined };
  return { ...bookmark, folders: namesOf(ownFolder.path), origin };
}

function exported(
  bookmarks: FiledBookmark[],
  extras: Extra[],
  format: ExportFormat,
  settings: Folding & { keepsOwnFolders: boolean },
): Iterable<string> {
  const links = linksOf(bookmarks);
  // A catalogue's links are web addresses. It keeps any other bookmark as it is, so those get their folders here.
  const isOther = ({ url }: Link): boolean => format === "json" && !isStorable(url);
  const others = fileLinks(links.filter(isOther), settings).map(({ link, folder }): Extra => {
    const [{ chances: _, ...bookmark }] = link.bookmarks;
    const folders = settings.keepsOwnFolders || !folder ? bookmark.folders : readable(folder).split("/");
    return { kind: "bookmark", ...bookmark, folders };
  });
  const catalogue = catalogueOfLinks(
    links.filter((link) => !isOther(link)),
    [...joinCopies(extras), ...others],
  );
  return exportCatalogue(catalogue, format, settings);
}

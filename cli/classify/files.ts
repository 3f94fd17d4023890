import type { BookmarkList } from "../../lib/catalogue/formats/bookmark-list.ts";
import { type Catalogue, catalogueOfLinks } from "../../lib/catalogue/formats/catalogue-json.ts";
import { type ExportFormat, exportCatalogue } from "../../lib/catalogue/formats/export.ts";
import { batchesOf } from "../../lib/catalogue/links/batches.ts";
import { type Extra, joinCopies } from "../../lib/catalogue/links/bookmark.ts";
import { fileLinks } from "../../lib/catalogue/links/file-links.ts";
import { FULL_DEPTH } from "../../lib/catalogue/links/folders.ts";
import type { Link } from "../../lib/catalogue/links/link.ts";
import { linksByKey } from "../../lib/catalogue/links/merge.ts";
import {
  linkOfBookmark,
  type SortedBookmark,
  sortBookmarks,
} from "../../lib/catalogue/links/sort-bookmarks.ts";
import { conclude } from "../../lib/core/classify/classify.ts";
import type { Index } from "../../lib/core/index/open-index.ts";
import { classify } from "../../lib/odp/report/report.ts";
import { print, printJson, warn } from "../output.ts";
import { ProgressBar } from "../progress-bar.ts";
import { nameOfInput } from "../streams.ts";
import { folderLines, pageLines } from "./for-people.ts";
import { readPageOrList } from "./read-file.ts";

export interface FileOptions {
  url?: string;
  encoding?: string;
  json?: true;
  export?: ExportFormat;
  depth?: number;
  fold?: number;
}

/** A shorter list is sorted before a progress bar could be read. */
const LONG_LIST = 2000;

/** Prints each page's report as it is read, and the links of all lists together. A bad file does not stop the rest. */
export async function classifyFiles(index: Index, files: string[], options: FileOptions): Promise<void> {
  const links: Link[] = [];
  const extras: Extra[] = [];
  for (const file of files) {
    try {
      const content = await readPageOrList(file, options.encoding);
      if ("html" in content) await printPage(index, file, content.html, options);
      else {
        await tellProblems(file, content, options);
        for (const extra of content.extras) extras.push(extra);
        for await (const sorted of sortList(index, content, options)) {
          if (options.json) await printJson(reportOn(index, sorted));
          else links.push(linkOfBookmark(sorted));
        }
      }
    } catch (error) {
      await fail(file, (error as Error).message, options);
    }
  }
  if (links.length + extras.length === 0 || options.json) return;
  await printLinks(catalogueOfLinks([...linksByKey(links).values()], joinCopies(extras)), options);
}

async function printPage(index: Index, file: string, html: string, options: FileOptions): Promise<void> {
  const name = nameOfInput(file);
  const kind = html.trim() ? "a saved page" : "empty";
  if (options.export) throw new Error(`${name} is ${kind}, and --export is for bookmarks and lists.`);
  const report = await classify(index, { html, url: options.url });
  await (options.json ? printJson({ id: file, ...report }) : print(pageLines(name, report).join("\n")));
}

async function* sortList(
  index: Index,
  { bookmarks }: BookmarkList,
  options: FileOptions,
): AsyncIterable<SortedBookmark> {
  // Loaded here, or a saved page would wait for the tagger's model.
  const { nounPhrasesOf } = await import("../../lib/core/theseus/noun-phrases.ts");
  const bar = bookmarks.length >= LONG_LIST && !options.json ? new ProgressBar("sorting") : undefined;
  let done = 0;
  try {
    for (const batch of batchesOf(bookmarks)) {
      yield* await sortBookmarks(index, batch, { nounPhrasesOf });
      done += batch.length;
      bar?.update(done / bookmarks.length, "sorting");
    }
  } finally {
    bar?.stop();
  }
}

function reportOn(index: Index, { bookmark, profile, belief, listing }: SortedBookmark): object {
  const { answer, language, suggestions, uncovered } = conclude(index, profile, belief);
  const { origin: _, ...asItCame } = bookmark;
  return {
    id: bookmark.url,
    answer,
    language,
    listedIn: listing?.paths ?? [],
    suggestions,
    uncovered,
    bookmark: asItCame,
  };
}

async function printLinks(catalogue: Catalogue, options: FileOptions): Promise<void> {
  const { depth = FULL_DEPTH, fold: fewest = 1 } = options;
  if (options.export) {
    const pieces = exportCatalogue(catalogue, options.export, { depth, fewest });
    for (const piece of pieces) await print(piece, "");
  } else for (const line of folderLines(fileLinks(catalogue.links, { depth, fewest }))) await print(line);
}

async function tellProblems(file: string, list: BookmarkList, options: FileOptions): Promise<void> {
  const name = nameOfInput(file);
  for (const { line, message } of list.remarks) warn(`clew: ${name}: Line ${line}: ${message}.`);
  for (const { line, message } of list.problems)
    await fail(file, `${name}: Line ${line}: ${message}.`, options);
}

async function fail(id: string, error: string, { json }: FileOptions): Promise<void> {
  process.exitCode = 1;
  if (json) await printJson({ id, error });
  else warn(`clew: ${error}`);
}

import type { BookmarkList } from "../../../catalogue/formats/bookmark-list.ts";
import { catalogueOfLinks, readCatalogueJson } from "../../../catalogue/formats/catalogue-json.ts";
import { type ExportFormat, type ExportOptions, exportCatalogue } from "../../../catalogue/formats/export.ts";
import { checkByteCount, InputError, isJson, type Problem } from "../../../catalogue/formats/input.ts";
import { decodeList, readBookmarks } from "../../../catalogue/formats/read-bookmarks.ts";
import { batchesOf } from "../../../catalogue/links/batches.ts";
import { countOf } from "../../../core/text/count.ts";
import type { ImportProgress } from "../../storage/user/database.ts";
import { readCatalogue } from "../../storage/user/exchange.ts";
import { download } from "../../views/download.ts";
import { askImport, askUndelete, type FilePart } from "./messages.ts";
import type { TaskReport } from "./notices.tsx";
import { IMPORT_LOCK } from "./overview.ts";

// The tab loads this file only when it is needed, since the readers and writers are larger than the tab.

const MEDIA_TYPES = { json: "application/json", html: "text/html", csv: "text/csv" };
/** Links of an export that go in one message. With the most and longest contexts, they take 45 of its 64 MB. */
const LINKS_IN_PART = 500;

export async function exportFile(format: ExportFormat, options: ExportOptions): Promise<void> {
  const pieces = exportCatalogue(await readCatalogue(), format, options);
  download(`clew-catalogue.${format}`, new Blob([...pieces]), MEDIA_TYPES[format]);
}

/** The whole file is checked before any of it is stored. */
export async function importFile(file: File): Promise<TaskReport> {
  const { parts, problems } = await readParts(file).catch((cause) => {
    throw cause instanceof InputError ? new Error(`${file.name} was not imported. ${cause.message}`) : cause;
  });
  return importParts(file, parts, problems);
}

async function importParts(file: File, parts: FilePart[], problems: Problem[]): Promise<TaskReport> {
  const sizeOf = (part: FilePart): number => ("bookmarks" in part ? part.bookmarks : part.links).length;
  const total = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  let done = 0;
  const deleted = new Set<string>();
  await navigator.locks.request(IMPORT_LOCK, async () => {
    for (const part of parts) {
      done += sizeOf(part);
      for (const key of await send(part, { fileName: file.name, done, total })) deleted.add(key);
    }
  });
  const leftOut = deleted.size > 0 ? ` Left out ${countOf(deleted.size, "link")} that you had deleted.` : "";
  const bringBack = async (): Promise<TaskReport> => {
    await askUndelete.send([...deleted]);
    return importParts(file, parts, problems);
  };
  return {
    text: `Imported ${countOf(total - deleted.size, "link")} from ${file.name}.${leftOut}`,
    problems,
    ...(deleted.size > 0 && { offer: { label: "Bring back", task: bringBack } }),
  };
}

/** The first part has no links, so it is on record at once that the import has begun. */
async function readParts(file: File): Promise<{ parts: FilePart[]; problems: Problem[] }> {
  checkByteCount(file.size);
  const text = decodeList(new Uint8Array(await file.arrayBuffer()));
  if (!isJson(text)) return partsOfList(readBookmarks(text, file.lastModified));
  const catalogue = readCatalogueJson(text);
  const batches = [...batchesOf(catalogue.links, LINKS_IN_PART)];
  return {
    parts: [{ ...catalogue, links: [] }, ...batches.map((links) => catalogueOfLinks(links))],
    problems: [],
  };
}

function partsOfList({ bookmarks, extras, problems, remarks }: BookmarkList): {
  parts: FilePart[];
  problems: Problem[];
} {
  const batches = [...batchesOf(bookmarks)].map((batch) => ({ bookmarks: batch }));
  return { parts: [catalogueOfLinks([], extras), ...batches], problems: [...problems, ...remarks] };
}

/** The browser may end the worker at any time. A second try starts it again, and nothing counts twice. */
function send(part: FilePart, progress: ImportProgress): Promise<string[]> {
  return askImport.send({ part, progress }).catch(() => askImport.send({ part, progress }));
}

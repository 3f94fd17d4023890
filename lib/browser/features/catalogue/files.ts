import { addressAmong } from "../../../catalogue/formats/address.ts";
import { catalogueOfLinks } from "../../../catalogue/formats/catalogue-json.ts";
import { Copies } from "../../../catalogue/formats/copies.ts";
import { type ExportFormat, type ExportOptions, exportCatalogue } from "../../../catalogue/formats/export.ts";
import { checkByteCount, InputError, type Problem } from "../../../catalogue/formats/input.ts";
import { bookmarksOf, type Content, readInput } from "../../../catalogue/formats/read-input.ts";
import { isClear, type Table } from "../../../catalogue/formats/table-model.ts";
import { batchesOf } from "../../../catalogue/links/batches.ts";
import { countOf } from "../../../core/text/count.ts";
import type { ImportProgress } from "../../storage/user/database.ts";
import { readCatalogue } from "../../storage/user/exchange.ts";
import { columnName } from "../../views/column-preview.tsx";
import { download } from "../../views/download.ts";
import { askForColumns, BOOKMARK_ROLES } from "./columns-dialog.tsx";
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

/** A file as it goes to the worker, and what to tell the user about it. */
interface Reading {
  parts: FilePart[];
  problems: Problem[];
  remarks: string[];
}

/** The whole file is checked before any of it is stored. Where its columns are not clear, the user is asked first. */
export async function importFile(file: File): Promise<TaskReport | undefined> {
  const remarks: string[] = [];
  const content = await named(file, async () => {
    checkByteCount(file.size);
    const options = {
      name: file.name,
      savedAt: file.lastModified,
      onRemark: (remark: string) => remarks.push(remark),
    };
    return readInput(new Uint8Array(await file.arrayBuffer()), options);
  });
  const store = async (chosen: Content): Promise<TaskReport> =>
    importParts(file, await named(file, async () => readingOf(chosen, file, remarks)));
  if (content.kind !== "table") return store(content);

  const askColumns = async (): Promise<TaskReport | undefined> => {
    const table = await askForColumns(file.name, content.table);
    return table && store({ kind: "table", table });
  };
  if (!isClear(content.table) && content.table.rows.some(({ cells }) => addressAmong(cells) >= 0))
    return askColumns();
  const report = await store(content);
  return unusedColumns(content.table).length > 0
    ? { offer: { label: "Choose columns…", task: askColumns }, ...report }
    : report;
}

function named<Result>(file: File, read: () => Promise<Result>): Promise<Result> {
  return read().catch((cause) => {
    throw cause instanceof InputError ? new Error(`${file.name} was not imported. ${cause.message}`) : cause;
  });
}

async function importParts(file: File, reading: Reading): Promise<TaskReport> {
  const { parts, problems, remarks } = reading;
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
    return importParts(file, reading);
  };
  return {
    text: [`Imported ${countOf(total - deleted.size, "link")} from ${file.name}.${leftOut}`, ...remarks].join(
      " ",
    ),
    problems,
    ...(deleted.size > 0 && { offer: { label: "Bring back", task: bringBack } }),
  };
}

/** The first part has no links, so it is on record at once that the import has begun. */
function readingOf(content: Content, file: File, remarks: string[]): Reading {
  if (content.kind === "catalogue") {
    const { catalogue } = content;
    const batches = [...batchesOf(catalogue.links, LINKS_IN_PART)].map((links) => catalogueOfLinks(links));
    return { parts: [{ ...catalogue, links: [] }, ...batches], problems: [], remarks };
  }
  const list = bookmarksOf(content, file.lastModified);
  const batches = [...batchesOf(list.bookmarks)].map((bookmarks) => ({ bookmarks }));
  const seen = new Copies();
  const copies = list.bookmarks.filter(({ url }, place) => seen.firstOf(url, place) !== undefined).length;
  const unused = content.kind === "table" ? unusedColumns(content.table) : [];
  return {
    parts: [catalogueOfLinks([], list.extras), ...batches],
    problems: [...list.problems, ...list.remarks],
    remarks: [
      ...(copies > 0
        ? [`Copies of one page are shown as one: ${countOf(copies, "link")} repeated another.`]
        : []),
      ...(unused.length > 0 ? [`Not used: ${unused.join(", ")}.`] : []),
      ...remarks,
    ],
  };
}

/** The names of the columns that hold something which no bookmark keeps. */
function unusedColumns({ columns, rows }: Table): string[] {
  return columns.flatMap((column, place) =>
    !BOOKMARK_ROLES.includes(column.role) && rows.some(({ cells }) => cells[place]?.trim())
      ? columnName(column, place)
      : [],
  );
}

/** The browser may end the worker at any time. A second try starts it again, and nothing counts twice. */
function send(part: FilePart, progress: ImportProgress): Promise<string[]> {
  return askImport.send({ part, progress }).catch(() => askImport.send({ part, progress }));
}

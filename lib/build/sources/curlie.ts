import { cutPath } from "../../core/tree/path.ts";
import { isoDayOf, type Source, type SourceRow } from "../source.ts";
import { StringList } from "../string-list.ts";
import { type Archive, filesIn } from "./archive.ts";
import { withWholeRows } from "./broken-rows.ts";
import { CATEGORY_SHAPE, LISTING_SHAPE, parseCategory, parseListing } from "./curlie-rows.ts";
import { type LineBatch, lineBatchesIn } from "./lines.ts";
import type { ReadLog } from "./read-log.ts";
import { recordsOf } from "./records.ts";

export type { Archive };

/** Curlie's download has two kinds of table: `rdf-*-s.tsv` has the structure, `rdf-*-c.tsv` the content. */
type Table = "s" | "c";
const TABLE_NAME = /^rdf-.*-([sc])\.tsv(?:\.gz)?$/;

export function tableOf(fileName: string): string | undefined {
  return TABLE_NAME.exec(fileName)?.[1];
}

/** Reads all tables of a kind, and tells `onFile` of each, and when it was written. */
type ReadTables = (table: Table, onFile: (name: string, written: Date) => void) => AsyncIterable<LineBatch>;

/**
 * The archive is read twice, as listings may come before their categories. A cut shows in the first, quick, reading.
 * The date is the one that the archive records for its tables, so every copy of it gives the same.
 */
export function openCurlieArchive(archive: Archive, log: ReadLog): Promise<Source> {
  log.expect(2 * archive.size);
  return openCurlie(archive.name, log, async function* (table, onFile) {
    for await (const { path, written, bytes } of filesIn(archive, log)) {
      const name = path.slice(path.lastIndexOf("/") + 1);
      if (tableOf(name) !== table) continue;
      onFile(name, written);
      yield* lineBatchesIn(`${archive.name}/${path}`, bytes);
    }
  });
}

interface Structure {
  date: string;
  paths: StringList;
  /** By category id, its place in `paths`. */
  places: Map<number, number>;
  /** The rows that say more than a path, by category id. */
  details: Map<number, SourceRow>;
  /** The top categories that are said to have listings in a category below them. */
  roots: Set<string>;
  /** The content table that goes with each structure table, until it turns up. */
  awaited: Set<string>;
}

export async function openCurlie(name: string, log: ReadLog, read: ReadTables): Promise<Source> {
  let opened: Structure | undefined = await readStructure(name, log, read);
  return {
    date: opened.date,
    async *rows() {
      // The source outlives its reading, and should not hold on to every category.
      const structure = opened ?? (await readStructure(name, log, read));
      opened = undefined;
      yield* rowsOf(structure, name, log, read);
    },
  };
}

async function readStructure(name: string, log: ReadLog, read: ReadTables): Promise<Structure> {
  const structure: Structure = {
    date: "",
    paths: new StringList(),
    places: new Map(),
    details: new Map(),
    roots: new Set(),
    awaited: new Set(),
  };
  const tables = read("s", (file, written) => {
    structure.awaited.add(file.replace(/s\.tsv.*?$/, "c.tsv"));
    if (isoDayOf(written) > structure.date) structure.date = isoDayOf(written);
  });
  for await (const { id, count, row } of recordsOf(
    withWholeRows(tables, CATEGORY_SHAPE),
    log,
    parseCategory,
  )) {
    structure.places.set(id, structure.paths.length);
    structure.paths.push(row.category);
    if (row.description || row.coordinates) structure.details.set(id, row);
    if (count > 0 && row.category.includes("/")) structure.roots.add(cutPath(row.category, 1));
  }
  if (structure.paths.length === 0) throw lacking(name, "s");
  return structure;
}

/** A top category with no listing in or below it is a stray, such as "AOL", and is left out with all that it holds. */
async function* rowsOf(
  { paths, places, details, roots, awaited }: Structure,
  name: string,
  log: ReadLog,
  read: ReadTables,
): AsyncIterable<SourceRow> {
  const doubtful: SourceRow[] = [];
  for (const [id, place] of places) {
    const row = details.get(id) ?? { category: paths.at(place) };
    if (roots.has(cutPath(row.category, 1))) yield row;
    else doubtful.push(row);
  }
  details.clear();

  // A category's listings mostly come together.
  let latest: { id?: number; path?: string } = {};
  const pathOf = (id: number): string | undefined => {
    if (id === latest.id) return latest.path;
    const place = places.get(id);
    latest = { id, path: place === undefined ? undefined : paths.at(place) };
    return latest.path;
  };
  let isEmpty = true;
  const tables = read("c", (file) => awaited.delete(file.replace(/\.gz$/, "")));
  yield* recordsOf(withWholeRows(tables, LISTING_SHAPE), log, (line) => {
    isEmpty = false;
    const listing = parseListing(line, pathOf);
    roots.add(cutPath(listing.category, 1));
    return listing;
  });
  if (isEmpty) throw lacking(name, "c");
  yield* doubtful.filter(({ category }) => roots.has(cutPath(category, 1)));
  for (const file of awaited) log.report(name, `it has no ${file}, so that branch has no listings`);
}

function lacking(name: string, table: Table): Error {
  return new Error(
    `${name} is not a whole Curlie download: it has no rdf-*-${table}.tsv, or only empty ones.`,
  );
}

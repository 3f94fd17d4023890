import { quoted } from "../../core/text/quoted.ts";
import { isoDayOf, type Source, type SourceRow } from "../source.ts";
import { type Archive, filesIn } from "./archive.ts";
import { type LineBatch, lineBatchesIn } from "./lines.ts";
import type { ReadLog } from "./read-log.ts";
import { BadRow, checkedPath, checkedUrl, recordsOf, withoutTags } from "./records.ts";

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

export async function openCurlie(name: string, log: ReadLog, read: ReadTables): Promise<Source> {
  const categories = new Map<string, SourceRow>();
  const times: number[] = [];
  /** The content table that goes with each structure table, until it turns up. */
  const awaited = new Set<string>();
  const structure = read("s", (file, written) => {
    awaited.add(file.replace(/s\.tsv.*?$/, "c.tsv"));
    times.push(written.getTime());
  });
  for await (const [id, category] of recordsOf(structure, log, parseCategory)) categories.set(id, category);
  const lacking = (table: Table): Error =>
    new Error(`${name} is not a whole Curlie download: it has no rdf-*-${table}.tsv, or only empty ones.`);
  if (categories.size === 0) throw lacking("s");

  return {
    date: isoDayOf(new Date(Math.max(...times))),
    async *rows() {
      let isEmpty = true;
      yield* categories.values();
      const content = read("c", (file) => awaited.delete(file.replace(/\.gz$/, "")));
      yield* recordsOf(content, log, (line) => {
        isEmpty = false;
        return parseListing(line, categories);
      });
      if (isEmpty) throw lacking("c");
      for (const file of awaited) log.report(name, `it has no ${file}, so that branch has no listings`);
    },
  };
}

function parseCategory(line: string): [id: string, row: SourceRow] {
  const [id, path, , description] = line.split("\t");
  if (path === undefined) throw new BadRow("it has no tabs between its fields");
  if (!/^\s*\d+\s*$/.test(id)) throw new BadRow(`${quoted(id)} is not a category id`);
  return [id.trim(), { category: checkedPath(path), description: description && withoutTags(description) }];
}

function parseListing(line: string, categories: ReadonlyMap<string, SourceRow>): SourceRow {
  const fields = line.trimEnd().split("\t");
  if (fields.length !== 4) throw new BadRow(`it has ${fields.length} of 4 tab-separated fields`);
  const [url, title, description, id] = fields;
  const category = categories.get(id.trim())?.category;
  if (category === undefined) throw new BadRow(`no category has the id ${quoted(id)}`);
  return { category, url: checkedUrl(url), title, description };
}

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeHTMLStrict } from "entities";
import { isoDayOf, type Source, type SourceRow } from "../../build/source.ts";
import { quoted } from "../../core/text/quoted.ts";
import { type LineBatch, lineBatchesOf } from "../files/lines.ts";
import type { ReadLog } from "../files/read-log.ts";
import { BadRow, checkedPath, checkedUrl, recordsOf } from "./records.ts";
import { lineBatchesInTar } from "./tar.ts";

/** Curlie's download has two kinds of table: `rdf-*-s.tsv` has the structure, `rdf-*-c.tsv` the content. */
type Table = "s" | "c";
const TABLE_NAME = /^rdf-.*-([sc])\.tsv(?:\.gz)?$/;
const tableOf = (file: string): string | undefined => TABLE_NAME.exec(basename(file))?.[1];

/** Reads all tables of a kind, and tells `onFile` of each, and when it was written. */
type ReadTables = (table: Table, onFile: (name: string, written: Date) => void) => AsyncIterable<LineBatch>;

/** The tables of an unpacked download, in the folder or in its `curlie-rdf`. */
export function curlieTablesIn(folder: string): string[] {
  const inner = existsSync(join(folder, "curlie-rdf")) ? join(folder, "curlie-rdf") : folder;
  return readdirSync(inner)
    .filter(tableOf)
    .sort()
    .map((name) => join(inner, name));
}

export function openCurlieFolder(folder: string, log: ReadLog): Promise<Source> {
  const files = curlieTablesIn(folder);
  log.expect(...files);
  return openCurlie(folder, log, async function* (table, onFile) {
    for (const file of files.filter((each) => tableOf(each) === table)) {
      onFile(basename(file), statSync(file).mtime);
      yield* lineBatchesOf(file, log);
    }
  });
}

/** The archive is read twice, as listings may come before their categories. A cut shows in the first, quick, reading. */
export function openCurlieArchive(archive: string, log: ReadLog): Promise<Source> {
  log.expect(archive, archive);
  return openCurlie(archive, log, (table, onFile) =>
    lineBatchesInTar(archive, log, ({ path, mtime = new Date(0) }) => {
      if (tableOf(path) === table) onFile(basename(path), mtime);
      return tableOf(path) === table;
    }),
  );
}

async function openCurlie(name: string, log: ReadLog, read: ReadTables): Promise<Source> {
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

/** Editors write a category's description in HTML. */
export function withoutTags(description: string): string {
  return decodeHTMLStrict(description.replace(/<[^<>]*>/g, " "));
}

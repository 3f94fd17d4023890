import type { Source, SourceRow } from "../../build/source.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { BadRow, checkedPath, recordsOf } from "../../build/sources/records.ts";
import { sizeOf } from "../files/bytes.ts";
import { lineBatchesOf } from "../files/lines.ts";

/** A line stands for this many descriptions of its category's sites. */
const DESCRIPTIONS_PER_LINE = 10;

/** Words for categories that lack text: a line has a path, a tab and the words. It has no date of its own. */
export async function openKeywords(file: string, log: ReadLog): Promise<Source> {
  log.expect(sizeOf(file));
  return {
    date: "",
    async *rows() {
      for await (const row of recordsOf(lineBatchesOf(file, log), log, parseLine)) {
        for (let copy = 0; copy < DESCRIPTIONS_PER_LINE; copy++) yield row;
      }
    },
  };
}

function parseLine(line: string): SourceRow {
  const [path, description] = line.trim().split("\t");
  if (!description) throw new BadRow("it has no words after a tab");
  return { category: checkedPath(path), description };
}

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Source } from "../../build/source.ts";
import { openCurlie, tableOf } from "../../build/sources/curlie.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { sizeOf } from "../files/bytes.ts";
import { lineBatchesOf } from "../files/lines.ts";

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
  log.expect(sizeOf(...files));
  return openCurlie(folder, log, async function* (table, onFile) {
    for (const file of files.filter((each) => tableOf(basename(each)) === table)) {
      onFile(basename(file), statSync(file).mtime);
      yield* lineBatchesOf(file, log);
    }
  });
}

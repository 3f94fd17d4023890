import type { ReadLog } from "../../build/sources/read-log.ts";
import { InputError } from "../../catalogue/formats/input.ts";
import { readInput, tableOf } from "../../catalogue/formats/read-input.ts";
import { entriesOf } from "../../catalogue/formats/table-model.ts";
import { urlKey } from "../../core/url/url.ts";
import { bytesOf, wholeOf } from "../files/bytes.ts";

/** Room for the most rows that a table may have, with a description in each. */
const MOST_BYTES = 50_000_000;

/** The addresses in a list, a table or a bookmarks file. */
export async function readSiteList(file: string, log: ReadLog): Promise<string[]> {
  try {
    const entries = entriesOf(
      tableOf(await readInput(await wholeOf(bytesOf(file), checkSize), { name: file })),
    );
    const skipped = entries.filter(({ problem }) => problem);
    if (skipped.length > 0 && skipped.length === entries.length) {
      throw new InputError(`It names no site: in line ${skipped[0].line}, ${skipped[0].problem}.`);
    }
    for (const { line, problem } of skipped) log.report(`${file}:${line}`, `skipped a row: ${problem}`);
    return entries.flatMap(({ url, problem }) => (problem ? [] : url));
  } catch (cause) {
    throw cause instanceof InputError ? new Error(`Cannot read ${file}. ${cause.message}`, { cause }) : cause;
  }
}

export async function readSiteKeys(file: string, log: ReadLog): Promise<Set<string>> {
  return new Set((await readSiteList(file, log)).flatMap((address) => urlKey(address) ?? []));
}

function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new InputError(`A list of sites may have ${MOST_BYTES / 1e6} MB at most.`);
}

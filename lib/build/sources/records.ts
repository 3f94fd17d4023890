import * as v from "valibot";
import { countOf } from "../../core/text/count.ts";
import { quoted } from "../../core/text/quoted.ts";
import { cleanPath, depthOf } from "../../core/tree/path.ts";
import { parseWebUrl } from "../../core/url/url.ts";
import type { LineBatch } from "./lines.ts";
import type { ReadLog } from "./read-log.ts";

/** The directory's deepest categories have about 15 levels and 250 characters. */
const MOST_LEVELS = 64;
const MOST_PATH_LENGTH = 2000;
/** RFC 9110 asks servers to take this much, and few take more. */
const MOST_URL_LENGTH = 8000;
/** What XML 1.0 forbids, and U+FFFD, which stands for bytes that are not UTF-8. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f\ufffd-\uffff]/g;

/** Why a row is skipped. It is no `Error`, whose stack trace is too dear for a million bad rows. */
export class BadRow {
  readonly cause: string;

  constructor(cause: string) {
    this.cause = cause;
  }
}

/**
 * What `parse` makes of each line that is not blank. It throws a `BadRow` to have a line reported and skipped.
 * A file with only bad rows is of the wrong kind, and stops the reading.
 */
export async function* recordsOf<Record>(
  batches: AsyncIterable<LineBatch>,
  log: ReadLog,
  parse: (line: string) => Record,
): AsyncIterable<Record> {
  const filesWithRecords = new Set<string>();
  const firstCauses = new Map<string, string>();
  for await (const { file, first, lines } of batches) {
    const records: Record[] = [];
    lines.forEach((line, offset) => {
      if (!line.trim()) return;
      try {
        records.push(parse(withoutForbidden(line, file, first + offset, log)));
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        log.report(`${file}:${first + offset}`, `skipped a row: ${error.cause}`);
        if (!firstCauses.has(file)) firstCauses.set(file, error.cause);
      }
    });
    if (records.length > 0) filesWithRecords.add(file);
    for (const record of records) yield record;
  }
  for (const [file, cause] of firstCauses) {
    if (filesWithRecords.has(file)) continue;
    throw new Error(
      `${file} is not the kind of file that its name says. No row can be read; in the first, ${cause}.`,
    );
  }
}

export function withoutForbidden(line: string, file: string, number: number, log: ReadLog): string {
  const clean = line.replace(FORBIDDEN, "");
  const count = line.length - clean.length;
  if (count > 0)
    log.report(
      `${file}:${number}`,
      `skipped ${count} forbidden or non-UTF-8 ${count > 1 ? "bytes" : "byte"}`,
    );
  return clean;
}

/** A category's path as the index has it; the root's is empty. */
export function checkedPath(path: string): string {
  checkLength("category", path, MOST_PATH_LENGTH);
  const clean = cleanPath(path);
  if (depthOf(clean) > MOST_LEVELS) throw new BadRow(`the category has more than ${MOST_LEVELS} levels`);
  return clean;
}

/** A listing's address. One such as `news:rec.games.chess` passes: it cannot be looked up, but its text counts. */
export function checkedUrl(url: string): string {
  checkLength("URL", url, MOST_URL_LENGTH);
  if (URL.canParse(url) || parseWebUrl(url)) return url;
  throw new BadRow(`${quoted(url)} is not a URL`);
}

function checkLength(field: string, text: string, most: number): void {
  if (text.length > most) throw new BadRow(`its ${field} is longer than ${countOf(most, "character")}`);
}

export function checkedJson<Schema extends v.GenericSchema>(
  schema: Schema,
  line: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line);
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new BadRow(field ? `its "${field}" is missing or of the wrong type` : "it is not a JSON object");
}

import type { ReadLog } from "../../build/sources/read-log.ts";
import { decodeText, InputError } from "../../catalogue/formats/input.ts";
import { readTable } from "../../catalogue/formats/table.ts";
import { parseWebUrl, urlKey } from "../../core/url/url.ts";
import { bytesOf, wholeOf } from "../files/bytes.ts";

/** Room for the most rows that a table may have, with a description in each. */
const MOST_BYTES = 50_000_000;

/** The addresses in a file that has one a line, or a table of them as a spreadsheet saves it. */
export async function readSiteList(file: string, log: ReadLog): Promise<string[]> {
  try {
    return addressesIn(decodeText(await wholeOf(bytesOf(file), checkSize)), (line, cause) =>
      log.report(`${file}:${line}`, `skipped a row: ${cause}`),
    );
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

function addressesIn(text: string, onSkipped: (line: number, cause: string) => void): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const { rows, problems } = readTable(text);
  const addresses = rows.map(({ url }) => url);
  const skipped = problems.filter(({ line }) => {
    // A table takes no bare IP address, and no space in a URL that lacks its scheme.
    const isAddress = /^[^\s/]+\./.test(lines[line - 1]) && parseWebUrl(lines[line - 1]);
    if (isAddress) addresses.push(lines[line - 1]);
    return !isAddress;
  });
  if (addresses.length === 0 && skipped.length > 0) {
    throw new InputError(`It names no site: in line ${skipped[0].line}, ${skipped[0].message}.`);
  }
  for (const { line, message } of skipped) onSkipped(line, message);
  return addresses;
}

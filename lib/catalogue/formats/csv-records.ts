import Papa from "papaparse";
import { addressAmong, isAddress } from "./address.ts";
import type { Row } from "./table-model.ts";

/** A row of CSV, with the text that it was read from. */
export type CsvRecord = Row & { written: string };

/** In characters. A cell may hold a whole page; past this, a quotation mark was left open. */
export const LONGEST_ROW = 25_000_000;

/** Cuts CSV into records as it arrives. Lines end in "\n". */
export class CsvCutter {
  readonly #delimiter: string;
  #unfinished = "";
  #line = 1;

  constructor(delimiter: string) {
    this.#delimiter = delimiter;
  }

  push(more: string, isLast: boolean): CsvRecord[] {
    const text = this.#unfinished + more;
    const records: CsvRecord[] = [];
    let start = 0;
    Papa.parse<string[]>(text, {
      delimiter: this.#delimiter,
      newline: "\n",
      step: ({ data, errors, meta }) => {
        const written = text.slice(start, meta.cursor);
        if (meta.cursor === text.length && !isLast && written.length <= LONGEST_ROW) return;
        start = meta.cursor;
        this.#add(records, data, written.replace(/\n$/, ""), errors.length > 0);
      },
    });
    this.#unfinished = text.slice(start);
    return records;
  }

  #add(records: CsvRecord[], cells: string[], written: string, isFlawed: boolean): void {
    const lines = written.split("\n");
    const line = this.#line;
    this.#line += lines.length;
    const hasSpacedQuote = lines.length === 1 && cells.some((cell) => /^ +"/.test(cell));
    if (!(isFlawed || hasSpacedQuote || this.#areRows(lines))) {
      records.push({ line, cells, written });
      return;
    }
    // A stray quotation mark must not swallow the rows after it. Pasted cells are seldom quoted, so there it is only text.
    const isOpen = lines.length > 1 && this.#delimiter !== "\t";
    for (const [offset, each] of lines.entries()) {
      const problem = isOpen && offset === 0 && "a quotation mark is not closed where its cell ends";
      const own = splitLine(each, this.#delimiter);
      records.push({ line: line + offset, cells: own, written: each, ...(problem && { problem }) });
    }
  }

  /** Whether pasted lines are rows, not one cell's: the first and the last have the same cells, and an address among them. */
  #areRows(lines: string[]): boolean {
    if (this.#delimiter !== "\t" || lines.length < 2) return false;
    const [first, last] = [lines[0].split("\t"), lines[lines.length - 1].split("\t")];
    return first.length === last.length && isAddress(last[addressAmong(first)] ?? "");
  }
}

/** The cells of one line. Spaces may stand before a quoted cell, and a quotation mark out of place is text. */
export function splitLine(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, "g");
  const { data, errors } = Papa.parse<string[]>(line.replace(quotedCell, "$1$2"), { delimiter });
  return errors.length > 0 ? line.split(delimiter) : data[0];
}

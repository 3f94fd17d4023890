import Papa from "papaparse";
import { quoted } from "../../core/text/quoted.ts";
import { unescapeFormula } from "./csv.ts";
import { checkRowCount, InputError, type Problem } from "./input.ts";
import {
  COLUMNS,
  type Column,
  hasScheme,
  headerOf,
  isAddress,
  isComment,
  type Layout,
  layoutOf,
} from "./table-layout.ts";
import { cellsOfTitleFirstLine, startsWithAddress } from "./title-first.ts";

/** A row's cells by column, trimmed. A column that the table lacks is empty. */
export type TableRow = Record<Column, string> & {
  line: number;
  /** Without a header: the cells after the description, of which `category` is the first. */
  rest: string[];
  separator?: string;
};

export interface Table {
  rows: TableRow[];
  /** The rows that were left out. */
  problems: Problem[];
}

interface TableOptions {
  /** Turns lines of some other form into those of a table, one for one. */
  retype?(lines: string[]): string[];
  /** In the column that a header names, takes addresses such as `file:` and `javascript:` too. */
  keepsOtherSchemes?: boolean;
}

interface Cells {
  line: number;
  cells: string[];
}

/** Without a header, the cells beside the address are taken in this order. */
const UNNAMED_COLUMNS: Column[] = ["title", "description", "category"];

const OTHER_SCHEME = /^(?!(?:https?|ftp):)[a-z][a-z-]+:\S/i;

/** A file with more lines than this out of its own form is no list. */
const MOST_ODD_LINES = 5000;

/**
 * Reads a table of links as people save or paste it: a list of URLs, or cells parted by tabs, semicolons,
 * commas or bars, with or without a header. Blank lines, `#` comments and a title above the header are skipped.
 */
export function readTable(
  input: string,
  { retype = (lines) => lines, ...options }: TableOptions = {},
): Table {
  const lines = input.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const read = (some: string[]): ReturnType<typeof readUniform> =>
    readUniform(retype(some).join("\n"), options);
  const { rows, problems, hasHeader } = read(lines);
  if (hasHeader) return { rows, problems };

  // A list that grew by hand changes its form, so a line that the others' form does not suit is read by itself.
  const odd = [...rows.filter((row) => isRunTogether(row, lines[row.line - 1])), ...problems];
  const mended = new Map<number, TableRow[]>();
  for (const { line } of odd.slice(0, MOST_ODD_LINES)) {
    const found = read([lines[line - 1]])
      .rows.filter(({ url }) => !/\s/.test(url))
      .map((row) => ({ ...row, line }));
    if (found.length > 0) mended.set(line, found);
  }
  const isAsRead = ({ line }: { line: number }): boolean => !mended.has(line);
  for (const { line } of problems.filter(isAsRead)) {
    const cells = cellsOfTitleFirstLine(lines[line - 1]);
    if (cells) mended.set(line, [{ line, ...nameCells(cells, {}) }]);
  }
  return {
    rows: [...rows.filter(isAsRead), ...mended.values()].flat().sort((a, b) => a.line - b.line),
    problems: problems.filter(isAsRead),
  };
}

/** Whether a row's address has swallowed the cells after it, and does not merely have a space in it. */
function isRunTogether({ url }: TableRow, line: string): boolean {
  return url === line.trim() ? /[\s|]/.test(url) : /\s[-–—|]\s|[,;]\s|\t/.test(url);
}

function readUniform(text: string, { keepsOtherSchemes }: TableOptions): Table & { hasHeader: boolean } {
  const layout = layoutOf(text);
  const all = layout.separator ? splitCells(text, layout.separator) : splitLines(text);
  const body = layout.header ? all.slice(all.findIndex(({ cells }) => headerOf(cells)) + 1) : all;
  const table: Table = { rows: [], problems: [] };
  for (const { line, cells } of layout.header ? body : withoutRowNumbers(body).flatMap(oneAddressEach)) {
    if (isComment(cells)) continue;
    const row = { line, ...nameCells(cells, layout) };
    if (isAddress(row.url) || (keepsOtherSchemes && OTHER_SCHEME.test(row.url))) table.rows.push(row);
    else if (!headerOf(cells) && !cells[0].startsWith("#")) {
      const message = `${quoted(row.url || cells.join(" ").trim())} is not a web address`;
      table.problems.push({ line, message });
    }
  }
  return { ...table, hasHeader: layout.header !== undefined };
}

/** A first column that counts the rows is no title, though one row's "1984" may be. */
function withoutRowNumbers(rows: Cells[]): Cells[] {
  const isNumbered = ({ cells }: Cells, place: number): boolean =>
    cells.length > 1 && /^\d+\.?$/.test(cells[0]) && Number(cells[0]) === Number(rows[0].cells[0]) + place;
  if (rows.length < 2 || !rows.every(isNumbered)) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(1) }));
}

/** A line of nothing but addresses is a list of them. */
function oneAddressEach(row: Cells): Cells[] {
  const words = row.cells.flatMap((cell) => cell.match(/\S+/g) ?? []);
  const isList = words.length > 1 && words.every((word) => hasScheme(word) && isAddress(word));
  return isList ? [...new Set(words)].map((word) => ({ line: row.line, cells: [word] })) : [row];
}

function nameCells(cells: string[], { header, separator }: Layout): Omit<TableRow, "line"> {
  // A site's title may look like an address too: "Amazon.com".
  const written = cells.findIndex((cell) => hasScheme(cell) && isAddress(cell));
  const address = written >= 0 ? written : cells.findIndex(isAddress);
  const others = cells.filter((_, place) => place !== address);
  const cellOf = (column: Column): string | undefined => {
    if (header && separator) return cells[header.get(column) ?? -1];
    return column === "url" ? cells[address] : others[UNNAMED_COLUMNS.indexOf(column)];
  };
  const named = Object.fromEntries(COLUMNS.map((column) => [column, cellOf(column) ?? ""]));
  return { ...(named as Record<Column, string>), rest: header ? [] : others.slice(2), separator };
}

function splitCells(written: string, delimiter: string): Cells[] {
  // Papa takes a cell for quoted only if no space stands before its quotation mark.
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")(?= *(?:[${delimiter}]|$))`, "gm");
  const text = written.replace(quotedCell, "$1$2");
  const rows: Cells[] = [];
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors, meta }) => {
      const raw = text.slice(start, meta.cursor).replace(/\n$/, "").split("\n");
      // A stray quotation mark would swallow the rows after it without a word.
      if (errors.length > 0 && delimiter !== "\t" && raw.length > 1) {
        throw new InputError(`Line ${line} opens a quotation mark that is not closed where its cell ends.`);
      }
      // Text pasted with tabs is seldom quoted, so there a stray quotation mark is only text.
      const unquoted = (): string[][] => raw.map((each) => each.split(delimiter));
      const isStray = errors.length > 0 || (delimiter === "\t" && raw.length > 1 && areRows(unquoted()));
      const read = isStray ? unquoted() : [data];
      for (const [offset, each] of read.entries()) {
        const cells = each.map((cell) => unescapeFormula(cell.trim()));
        if (cells.some(Boolean)) checkRowCount(rows.push({ line: line + offset, cells }) - 1);
      }
      line += raw.length;
      start = meta.cursor;
    },
  });
  return rows;
}

/** Whether lines are rows of their own, not one cell's: the first and the last have an address in the same column. */
function areRows(lines: string[][]): boolean {
  const column = lines[0].findIndex((cell) => isAddress(cell.trim()));
  return isAddress(lines[lines.length - 1][column]?.trim() ?? "");
}

function splitLines(text: string): Cells[] {
  const rows: Cells[] = [];
  for (const [place, whole] of text.split("\n").entries()) {
    const line = whole.trim().replace(/^"(.*)"$|^<(\S+)>/, "$1$2");
    const [first] = line.split(/\s/, 1);
    const cells = startsWithAddress(line)
      ? [
          first,
          line
            .slice(first.length)
            .trim()
            .replace(/^[-–—]\s+/, ""),
        ]
      : [line];
    if (line) checkRowCount(rows.push({ line: place + 1, cells }) - 1);
  }
  return rows;
}

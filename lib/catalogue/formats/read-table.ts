import { addressAmong, isAddress } from "./address.ts";
import { columnsOf, headerAmong } from "./column-roles.ts";
import { CsvCutter, type CsvRecord } from "./csv-records.ts";
import type { Column, Role, Row, Table } from "./table-model.ts";
import { DELIMITERS, isComment, isWholeAddress, readBlocks, readLine, type Typed } from "./typed-lines.ts";

/** The columns are told from so many rows within so many characters, which leaves room for a title above the header. */
const SAMPLED_ROWS = 200;
export const SAMPLED_CHARACTERS = 64_000;
/** Of a table's rows without a header, this share must be alike. The others are read each by itself. */
const ALIKE_SHARE = 0.9;

/** Reads the rows of a text whose lines end in "\n", piece by piece. A row that brings a new column adds it. */
export interface TableReader {
  columns: Column[];
  hasHeader: boolean;
  push(text: string, isLast: boolean): Row[];
}

/** A sample as one delimiter cuts it. */
interface Trial {
  delimiter: string;
  header?: CsvRecord;
  body: CsvRecord[];
}

/**
 * Tells from the start of a text how to read it: as CSV if it has a header or its rows are alike, or else line by line.
 * `asEntries` is for an editor's list, where a description follows each title.
 */
export function tableReader(start: string, asEntries = false): TableReader {
  const trials = DELIMITERS.map((delimiter) => trialOf(start, delimiter));
  const [widest] = trials.toSorted((a, b) => (b.header?.cells.length ?? 0) - (a.header?.cells.length ?? 0));
  const { header } = widest;
  const grid = header ? [widest].find(isHeaded) : trials.find((trial) => areAlike(trial, asEntries));
  const columns = grid
    ? columnsOf(
        header?.cells,
        grid.body.map(({ cells }) => cells),
      )
    : [];
  const urlAt = columns.findIndex(({ role }) => role === "url");
  const cutter = new CsvCutter(grid?.delimiter);

  function rowsOf({ written, ...row }: CsvRecord): Row[] {
    if (header && (row.line <= header.line || written === header.written)) return [];
    const hasAddress = isAddress(row.cells[urlAt]?.trim() ?? "");
    if (isComment(written) && (!header || !grid || (urlAt >= 0 && !hasAddress))) return [];
    if (grid && (header || hasAddress)) return [row];
    // A list that grew by hand changes its form, so a line that is unlike the others is read by itself.
    const links = readLine(written, asEntries);
    if (grid && !isAddress(links[0].url ?? "")) return [row];
    return links.map((typed) => ({ line: row.line, cells: cellsOf(typed, columns) }));
  }
  return { columns, hasHeader: !!header, push: (text, isLast) => cutter.push(text, isLast).flatMap(rowsOf) };
}

function trialOf(start: string, delimiter: string): Trial {
  const cutter = new CsvCutter(delimiter);
  const records = cutter
    .push(start.slice(0, SAMPLED_CHARACTERS), start.length < SAMPLED_CHARACTERS)
    .slice(0, SAMPLED_ROWS);
  const at = headerAmong(records.map(({ cells }) => cells));
  return {
    delimiter,
    header: records[at],
    body: records.slice(at + 1).filter(({ written }) => !isComment(written)),
  };
}

/** One word such as "Links" may also be the title of a typed list. */
function isHeaded({ header, body }: Trial): boolean {
  const isTyped = ({ written }: CsvRecord): boolean => readLine(written).some(({ title }) => title);
  return header?.cells.length !== 1 || /text|html|content/i.test(header.written) || !body.some(isTyped);
}

function areAlike({ body, delimiter }: Trial, asEntries: boolean): boolean {
  const links = body.map((row) => ({ ...row, at: addressAmong(row.cells) })).filter(({ at }) => at >= 0);
  const alike = links.filter(({ cells, at, written }) => {
    if (at !== links[0].at || cells.length < 2 || /\s/.test(cells[at].trim())) return false;
    if (cells.every((cell) => /^\s*https?:/.test(cell)) || /^(?:[-*•]|\d+[.)]) /.test(written)) return false;
    if (delimiter === "\t" || delimiter === "|") return true;
    // One line such as "a.org/chess,Chess" may be a single address, but not every line of a list.
    if (isWholeAddress(written) && (links.length < 2 || !/^\p{Lu}[^/=_]*$/u.test(cells[cells.length - 1])))
      return false;
    // A description that was typed has commas of its own.
    const isProse = asEntries && cells.slice(3).some((cell) => links.length < 2 || cell.startsWith(" "));
    return cells.length === links[0].cells.length && !isProse;
  });
  return 2 * links.length > body.length && alike.length > ALIKE_SHARE * links.length;
}

function cellsOf(typed: Typed, columns: Column[]): string[] {
  for (const role of Object.keys(typed) as Role[]) {
    if (typed[role] && !columns.some((column) => column.role === role)) columns.push({ heading: "", role });
  }
  return columns.map(({ role }) => typed[role] ?? "");
}

/** Reads a whole text. Entries may also take several lines each. */
export function readTable(written: string, { asEntries = false } = {}): Table {
  const text = written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const reader = tableReader(text, asEntries);
  const blocks = asEntries && !reader.hasHeader ? readBlocks(text) : undefined;
  if (!blocks) return { columns: reader.columns, rows: reader.push(text, true) };
  const columns: Column[] = [];
  return { columns, rows: blocks.map(({ line, typed }) => ({ line, cells: cellsOf(typed, columns) })) };
}

/** A table whose cells are cut already, such as a spreadsheet's. */
export function tableOfRows(all: Row[]): Table {
  const rows = all.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const sample = rows.slice(0, SAMPLED_ROWS).map(({ cells }) => cells);
  const at = headerAmong(sample);
  return { columns: columnsOf(sample[at], sample.slice(at + 1)), rows: rows.slice(at + 1) };
}

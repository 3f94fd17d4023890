import { addressAmong, isAddress } from "./address.ts";
import { columnsOf, headerAmong, nextColumn } from "./column-roles.ts";
import { CsvCutter, type CsvRecord } from "./csv-records.ts";
import { readStackedEntries } from "./stacked-entries.ts";
import { type Column, isBlank, type Row, type Table } from "./table-model.ts";
import { DELIMITERS, isComment, linksOfLine } from "./typed-lines.ts";

/** The columns are told from so many rows within so many characters, which leaves room for a title above the header. */
const SAMPLED_ROWS = 200;
export const SAMPLED_CHARACTERS = 64_000;

/** Reads the rows of a text whose lines end in "\n", piece by piece. A row that brings a new column adds it. */
export interface TableReader {
  columns: Column[];
  hasHeader: boolean;
  push(text: string, isLast: boolean): Row[];
}

/** The start of a text as one delimiter cuts it. */
interface Sample {
  delimiter: string;
  header?: CsvRecord;
  body: CsvRecord[];
}

/** Below a header, a text is CSV. Without one, each line may have a form of its own, as in a list that grew by hand. */
export function tableReader(start: string, asEntries = false): TableReader {
  const samples = DELIMITERS.map((delimiter) => sampleOf(start, delimiter));
  const width = ({ header }: Sample): number => header?.cells.length ?? 0;
  const links = ({ body }: Sample): number =>
    body.filter(({ cells }) => cells.length > 1 && addressAmong(cells) >= 0).length;
  const [{ delimiter, header, body }] = samples.sort((a, b) => width(b) - width(a) || links(b) - links(a));
  const isCsv = header && (header.cells.length > 1 || /text|html|content/i.test(header.written));
  // One line such as "a.org/chess,Chess" may be a single address, but not every line of a list.
  const areTitled = body.length > 1 && body.every(({ written }) => /^\S+,\p{Lu}[^\s/=_]*$/u.test(written));
  const linksOf = ({ cells, written }: CsvRecord): string[][] =>
    isCsv || areTitled ? [cells] : linksOfLine(written, asEntries);
  const places = body.flatMap(linksOf).map((cells) => Math.max(0, addressAmong(cells)));
  const urlAt = places.sort((a, b) => a - b)[places.length >> 1] ?? 0;

  function rowsOf(record: CsvRecord): Row[] {
    const { written, ...row } = record;
    if (isBlank(row)) return [];
    if (header && (row.line <= header.line || written === header.written)) return [];
    if (
      isComment(written) &&
      (!isCsv || row.cells.length < header.cells.length || /^#+ ?https?:/.test(written))
    )
      return [];
    if (isCsv) return [row];
    const found = linksOf(record).map((cells) => ({ line: row.line, cells: withAddressAt(urlAt, cells) }));
    return found.length > 0 ? found : [row];
  }

  const sampled = body.flatMap(rowsOf).filter(({ cells }) => isCsv || isAddress(cells[urlAt]?.trim() ?? ""));
  const columns = columnsOf(
    isCsv ? header.cells : undefined,
    sampled.map(({ cells }) => cells),
  );
  if (!isCsv) columns[0] ??= { heading: "", role: "url" };
  if (header && !isCsv) columns[urlAt].heading = header.written.trim();
  const cutter = new CsvCutter(delimiter);
  let gap = 0;
  function withGap(record: CsvRecord): Row[] {
    const rows = rowsOf(record);
    if (rows.length > 0) {
      if (gap > 0) rows[0].gap = gap;
      gap = 0;
      // Without a header, an empty line or a comment only parts the groups of a typed list.
    } else if (header ? record.line > header.line : record.cells.length > 1 && isBlank(record)) gap++;
    return rows;
  }
  function push(text: string, isLast: boolean): Row[] {
    const rows = cutter.push(text, isLast).flatMap(withGap);
    for (const { cells } of isCsv ? [] : rows)
      while (columns.length < cells.length) columns.push(nextColumn(columns));
    return rows;
  }
  return { columns, hasHeader: header !== undefined, push };
}

function sampleOf(start: string, delimiter: string): Sample {
  const isWhole = start.length < SAMPLED_CHARACTERS;
  const records = new CsvCutter(delimiter)
    .push(start.slice(0, SAMPLED_CHARACTERS), isWhole)
    .filter((record) => !isBlank(record))
    .slice(0, SAMPLED_ROWS);
  const at = headerAmong(records.map(({ cells }) => cells));
  return {
    delimiter,
    header: records[at],
    body: records.slice(at + 1).filter(({ written }) => !isComment(written)),
  };
}

function withAddressAt(place: number, cells: string[]): string[] {
  const at = addressAmong(cells);
  if (at === place) return cells;
  const others = cells.toSpliced(at, 1);
  return [
    ...Array.from({ length: place }, (_, each) => others[each] ?? ""),
    cells[at],
    ...others.slice(place),
  ];
}

/** Reads a whole text. `asEntries` is for an editor's list, whose entries may also take several lines each. */
export function readTable(written: string, { asEntries = false } = {}): Table {
  const text = written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const { columns, hasHeader, push } = tableReader(text, asEntries);
  return (asEntries && !hasHeader && readStackedEntries(text)) || { columns, rows: push(text, true) };
}

/** A table whose cells are cut already, such as a spreadsheet's. */
export function tableOfRows(all: Row[]): Table {
  const rows = all.filter((row) => !isBlank(row));
  const sample = rows.slice(0, SAMPLED_ROWS).map(({ cells }) => cells);
  const at = headerAmong(sample);
  const withGaps = rows.map((row, place) => {
    const gap = place > 0 ? row.line - rows[place - 1].line - 1 : 0;
    return gap > 0 ? { ...row, gap } : row;
  });
  return { columns: columnsOf(sample[at], sample.slice(at + 1)), rows: withGaps.slice(at + 1) };
}

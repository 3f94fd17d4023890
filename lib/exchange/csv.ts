import Papa from "papaparse";

/** How a cell starts that a spreadsheet would run as a formula. An apostrophe before it makes it text. */
const FORMULA = /^'*\s*[=+\-@\t\r＝＋－＠]/;

/** A CSV file that spreadsheets open as UTF-8, and in which no text is a formula. */
export function writeCsv(header: string[], rows: (string | number)[][]): string {
  return `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

/** A cell without the apostrophe that `writeCsv` puts before a formula. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

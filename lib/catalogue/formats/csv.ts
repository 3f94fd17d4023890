import Papa from "papaparse";
import { withoutControls } from "../../core/text/controls.ts";

/** How a cell starts that a spreadsheet would run as a formula. An apostrophe before it makes it text. */
const FORMULA = /^'*\s*[=+\-@\t\r＝＋－＠]/;
const NUMBER = /^[+-]\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;

/** A CSV file that spreadsheets open as UTF-8, and in which no text is a formula or commands a terminal. */
export function writeCsv(header: string[], rows: (string | number)[][]): string {
  // Controls go first, or one could hide the start of a formula.
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === "string" ? withoutControls(cell) : cell)),
  );
  return `\ufeff${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
}

/** A line of CSV, as safe, for cells that are passed on from another table: "-5" and "'=A1" stay as they are. */
export function csvLine(cells: (string | number)[]): string {
  const safe = cells.map((cell) => withoutControls(String(cell)));
  const isFormula = (cell: string): boolean => FORMULA.test(cell) && cell[0] !== "'" && !NUMBER.test(cell);
  return `${Papa.unparse([safe.map((cell) => (isFormula(cell) ? `'${cell}` : cell))])}\r\n`;
}

/** A cell without the apostrophe that `writeCsv` puts before a formula. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

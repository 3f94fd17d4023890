import Papa from "papaparse";
import { withoutControls } from "../../core/text/controls.ts";

/** How a cell starts that a spreadsheet would run as a formula. An apostrophe before it makes it text. */
const FORMULA = /^'*\s*[=+\-@\t\r＝＋－＠]/;

/** A CSV file that spreadsheets open as UTF-8, and in which no text is a formula or commands a terminal. */
export function writeCsv(header: string[], rows: (string | number)[][]): string {
  // Controls go first, or one could hide the start of a formula.
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === "string" ? withoutControls(cell) : cell)),
  );
  return `\ufeff${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
}

/** A cell without the apostrophe that `writeCsv` puts before a formula. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

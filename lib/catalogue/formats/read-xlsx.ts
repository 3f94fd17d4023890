import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { chooseSheet, type Sheet } from "./choose-sheet.ts";
import { InputError } from "./input.ts";
import type { InputOptions } from "./open-input.ts";
import { tableOfRows } from "./read-table.ts";
import type { Table } from "./table-model.ts";
import { parseXml } from "./xml.ts";

/** Of a spreadsheet's XML. The most rows that a list may have take about half as much. */
const MOST_UNPACKED_BYTES = 200_000_000;
/** The library makes the empty cells too, so one stray cell in a far corner would take all memory. */
const MOST_CELLS = 20_000_000;
/** Spreadsheets count their days from this one. */
const DAY_OF_A_BARE_TIME = "1899-12-30";

/** One sheet of a workbook. The others that have rows are named in a remark. */
export async function readXlsx(bytes: Uint8Array, options: InputOptions): Promise<Table> {
  const sheets = await sheetsOf(bytes).catch((cause) => {
    if (cause instanceof InputError) throw cause;
    const message =
      "This is a zip file or a spreadsheet that Clew cannot read. Unpack it, or save it as .xlsx.";
    throw new InputError(message, { cause });
  });
  return chooseSheet(sheets, options);
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const files = filesOf(bytes);
  // The library gets the archive uncompressed, or it would unpack a large sheet in a worker that no extension may start.
  const sheets = await readXlsxFile(zipSync(files, { level: 0 }), { trim: false });
  const workbook = parseXml(strFromU8(files["xl/workbook.xml"]));
  const listed = workbook.children.find(({ name }) => name === "sheets")?.children;
  // A sheet that is only a chart has no data.
  return sheets.map(({ sheet, data = [] }, place) => ({
    name: sheet,
    isHidden: /hidden/i.test(listed?.[place]?.attributes.state ?? ""),
    table: tableOfRows(data.map((row, place) => ({ line: place + 1, cells: row.map(cellOf) }))),
  }));
}

function filesOf(bytes: Uint8Array): Unzipped {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= MOST_UNPACKED_BYTES) return true;
      throw new InputError(`Unpacked, it is larger than ${MOST_UNPACKED_BYTES / 1e6} MB. Save it as CSV.`);
    },
  });
  for (const [name, file] of Object.entries(files)) {
    const xml = strFromU8(file);
    if (areaOf(xml) > MOST_CELLS) {
      throw new InputError(
        `A sheet spans more than ${MOST_CELLS / 1e6} million cells. Copy the table to a new file.`,
      );
    }
    // The library would leave an error value such as #N/A out, so it is given as a formula's text.
    if (xml.includes(' t="e"')) files[name] = strToU8(xml.replace(/(<(?:\w+:)?c [^<>]*\bt=)"e"/g, '$1"str"'));
  }
  return files;
}

/** How many cells lie between A1 and a sheet's last row and column. */
function areaOf(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters, row] of xml.matchAll(/ r="([A-Z]{1,3})(\d+)"/g)) {
    width = Math.max(
      width,
      [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0),
    );
    height = Math.max(height, Number(row));
  }
  return width * height;
}

function cellOf(value: unknown): string {
  return value instanceof Date ? dateCellOf(value) : String(value ?? "");
}

/** A spreadsheet keeps a time as a fraction of a day, which misses the second by a little, and has no time zone. */
function dateCellOf(date: Date): string {
  const second = new Date(Math.round(date.getTime() / 1000) * 1000);
  const [day, time = ""] = (second.toJSON() ?? "").split(/[T.]/);
  if (day === DAY_OF_A_BARE_TIME) return time;
  return time === "00:00:00" ? day : `${day} ${time}`.trim();
}

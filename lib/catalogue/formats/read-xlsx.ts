import readXlsxFile from "read-excel-file/universal";
import { quoted } from "../../core/text/quoted.ts";
import { InputError } from "./input.ts";
import { tableOfRows } from "./read-table.ts";
import type { Table } from "./table-model.ts";
import type { TextOptions } from "./text-stream.ts";

/** The first sheet that has addresses, or else the first that has rows. */
export async function readXlsx(bytes: Uint8Array<ArrayBuffer>, { onRemark }: TextOptions): Promise<Table> {
  const sheets = await readXlsxFile(bytes.buffer, { trim: false }).catch((cause) => {
    throw new InputError(
      "This is a zip file or a spreadsheet that Clew cannot read. Unpack it, or save it as .xlsx.",
      { cause },
    );
  });
  const tables = sheets
    .map(({ sheet, data }) => ({
      sheet,
      ...tableOfRows(data.map((row, place) => ({ line: place + 1, cells: row.map(cellOf) }))),
    }))
    .filter(({ rows }) => rows.length > 0);
  const { sheet, ...table } = tables.find(({ columns }) => columns.some(({ role }) => role === "url")) ??
    tables[0] ?? { columns: [], rows: [] };
  if (tables.length > 1) onRemark?.(`Of its ${tables.length} sheets, only ${quoted(sheet)} was read.`);
  return table;
}

function cellOf(value: unknown): string {
  return value instanceof Date ? (value.toJSON() ?? "").replace("T00:00:00.000Z", "") : String(value ?? "");
}

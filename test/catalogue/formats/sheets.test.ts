import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chooseSheet } from "../../../lib/catalogue/formats/choose-sheet.ts";
import { readInput, tableOf } from "../../../lib/catalogue/formats/read-input.ts";
import { tableOfRows } from "../../../lib/catalogue/formats/read-table.ts";

async function read(sheet?: string) {
  const remarks = [];
  const bytes = readFileSync("test/fixtures/files/sheets.xlsx");
  const { rows } = tableOf(await readInput(bytes, { sheet, onRemark: (remark) => remarks.push(remark) }));
  return { cells: rows.map(({ cells }) => cells.join()), remarks };
}

test("a cover, a chart and a hidden sheet are passed over, and every sheet with rows is named", async () => {
  expect(await read()).toEqual({
    cells: ["1,chess.example", "2,bake.example", ",#N/A"],
    remarks: [expect.stringContaining('"Sites" was read, and not "Read me", "Old" (hidden), "Q&A". To read')],
  });
});

test("a sheet is read by its name, and a wrong name is answered with the right ones", async () => {
  expect((await read("q&a")).cells).toEqual(["bees.example"]);
  await expect(read("Site")).rejects.toThrow(/no sheet "Site", only "Read me", .*"Sites"/);
});

test.each([
  ["a.org\nb.org", "url\nc.org", 0],
  ["name,url\nAnn,\nBob,\nCy,a.org", "url\nc.org", 0],
  ["Notes\nMade by,ann.example", "id,text\n1,Bees", 1],
  ["Notes", "Ann,\nBob,\nCy,a.org", 1],
  ["Notes", "title,description\nBees,Hives", 1],
])("of the sheets %j and %j, the one at %i is read", (first, second, place) => {
  const sheets = [first, second].map((text) => ({
    name: text,
    isHidden: false,
    table: tableOfRows(text.split("\n").map((row, at) => ({ line: at + 1, cells: row.split(",") }))),
  }));
  expect(chooseSheet(sheets, {})).toBe(sheets[place].table);
});

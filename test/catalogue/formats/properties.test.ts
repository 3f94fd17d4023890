import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { CsvCutter } from "../../../lib/catalogue/formats/csv-records.ts";
import { InputError } from "../../../lib/catalogue/formats/input.ts";
import { bookmarksOf, readInput, tableOf } from "../../../lib/catalogue/formats/read-input.ts";
import { chain, textOf } from "../../../lib/catalogue/formats/text-stream.ts";
import { isStorable } from "../../../lib/catalogue/links/fields.ts";
import { xlsxOf } from "../../support/spreadsheet.ts";

const SEEDED = { seed: 20, numRuns: 60 };
const url = fc
  .webUrl({ withQueryParameters: true })
  .filter((each) => isStorable(each) && !/^[^/]*\/\/[^/]*[,;]/.test(each));
const piece = fc.constantFrom(
  "Bees",
  " ",
  ",",
  ";",
  "|",
  "\t",
  '"',
  "\n",
  "é",
  "将棋",
  "🐝",
  "#",
  "url",
  "a.org",
  "<b>",
  "&amp;",
);
const cell = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
const rows = fc.array(fc.tuple(fc.nat().map(String), url, cell, cell), { minLength: 1, maxLength: 8 });
const HEADER = ["id", "url", "title", "remark"];
const cuts = fc.array(fc.nat(400), { maxLength: 6 }).map((places) => places.sort((a, b) => a - b));
const cutAt = (whole, places) => [0, ...places].map((start, place) => whole.slice(start, places[place]));

test.each([
  ...[",", ";", "|", "\t"].map((delimiter) => [
    `CSV with ${JSON.stringify(delimiter)}`,
    (all) => Papa.unparse([HEADER, ...all], { delimiter }),
  ]),
  [".xlsx", (all) => xlsxOf([HEADER, ...all])],
  [
    "JSON Lines",
    (all) =>
      all
        .map((cells) => JSON.stringify(Object.fromEntries(HEADER.map((key, place) => [key, cells[place]]))))
        .join("\n"),
  ],
])("any cells come back from %s as they were, in order", async (_, write) => {
  const property = fc.asyncProperty(rows, async (all) => {
    const table = tableOf(await readInput(write(all)));
    expect(table.columns.map(({ heading }) => heading)).toEqual(HEADER);
    expect(table.rows.map(({ cells }) => cells)).toEqual(all);
  });
  await fc.assert(property, SEEDED);
});

test("CSV, even with stray quotation marks, gives the same rows wherever it is cut", () => {
  const text = fc.array(piece, { maxLength: 200, size: "max" }).map((pieces) => pieces.join(""));
  const property = fc.property(text, cuts, fc.constantFrom(",", "\t"), (whole, places, delimiter) => {
    const cutter = new CsvCutter(delimiter);
    const records = [
      ...cutAt(whole, places).flatMap((each) => cutter.push(each, false)),
      ...cutter.push("", true),
    ];
    expect(records).toEqual(new CsvCutter(delimiter).push(whole, true));
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test("text is the same wherever its bytes are cut, and whatever ends its lines", async () => {
  const forms = [
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom(["", "utf8"], ["\ufeff", "utf8"], ["\ufeff", "utf16le"]),
  ];
  const property = fc.asyncProperty(
    fc.array(cell, { minLength: 1 }),
    cuts,
    ...forms,
    async (cells, places, end, [mark, encoding]) => {
      const bytes = Buffer.from(`${mark}url\n${cells.join("\n")}`.replaceAll("\n", end), encoding);
      let text = "";
      for await (const each of textOf(chain(cutAt(bytes, places)), {})) text += each;
      expect(text).toBe(`url\n${cells.join("\n")}`);
    },
  );
  await fc.assert(property, SEEDED);
});

const name = fc
  .array(fc.constantFrom("Bees", "é", "将棋", "a/b", "R&D", "[x]y", "<b>c", "a*b*c"), {
    minLength: 1,
    maxLength: 3,
  })
  .map((words) => `A ${words.join(" ")}`);
const bookmarks = fc.array(
  fc.record({ url, title: name, folders: fc.tuple(name) }, { noNullPrototype: true }),
  { minLength: 1 },
);
const asHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const asMarkdown = (text) => text.replace(/[^\p{L}\d ]/gu, "\\$&");

test.each([
  [
    "Chrome's JSON",
    (all) =>
      JSON.stringify({
        roots: Object.fromEntries(
          all.map(({ url, title, folders }, place) => [
            place,
            { name: folders[0], children: [{ name: title, url }] },
          ]),
        ),
      }),
  ],
  [
    "Firefox's JSON",
    (all) =>
      JSON.stringify({
        type: "text/x-moz-place-container",
        children: all.map(({ url, title, folders }) => ({
          title: folders[0],
          children: [{ title, uri: url }],
        })),
      }),
  ],
  [
    "Pocket's HTML",
    (all) =>
      `<title>Pocket Export</title>${all.map(({ url, title, folders }) => `<h1>${asHtml(folders[0])}</h1><ul><li><a href="${asHtml(url)}">${asHtml(title)}</a></ul>`).join("")}`,
  ],
  [
    "Markdown",
    (all) =>
      all
        .map(
          ({ url, title, folders }) => `## ${asMarkdown(folders[0])}\n\n- [${asMarkdown(title)}](<${url}>)\n`,
        )
        .join("\n"),
  ],
])("any bookmarks come back from %s", async (_, write) => {
  const property = fc.asyncProperty(bookmarks, async (all) => {
    expect(bookmarksOf(await readInput(write(all)))).toMatchObject({ bookmarks: all, problems: [] });
  });
  await fc.assert(property, SEEDED);
});

const FILES = readdirSync("test/fixtures/files").filter((file) => file !== "warc");

test.each(FILES)("however %s is damaged, it gives web addresses or names a cause", async (file) => {
  const bytes = readFileSync(`test/fixtures/files/${file}`);
  const damage = fc.tuple(
    fc.nat(bytes.length),
    fc.nat(30),
    fc.oneof(piece, fc.constantFrom("\0", "null", "javascript:")),
  );
  const property = fc.asyncProperty(fc.array(damage, { maxLength: 3 }), async (damages) => {
    const damaged = damages.reduce(
      (all, [at, cut, put]) => Buffer.concat([all.subarray(0, at), Buffer.from(put), all.subarray(at + cut)]),
      bytes,
    );
    try {
      return bookmarksOf(await readInput(damaged, { name: file })).bookmarks.every(({ url }) =>
        isStorable(url),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 25 });
});

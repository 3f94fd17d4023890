import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { Copies } from "../../../lib/catalogue/formats/copies.ts";
import { csvLine } from "../../../lib/catalogue/formats/csv.ts";
import { openInput } from "../../../lib/catalogue/formats/open-input.ts";
import { bookmarksOf, readInput, tableOf } from "../../../lib/catalogue/formats/read-input.ts";
import { entriesOf, entryOf, isClear, withRole } from "../../../lib/catalogue/formats/table-model.ts";
import { chain } from "../../../lib/catalogue/formats/text-stream.ts";

const fixture = (name) => readFileSync(`test/fixtures/files/${name}`);
const listIn = async (given, options?) => bookmarksOf(await readInput(given, options));
const tableIn = async (given, options?) => tableOf(await readInput(given, options));
const kindOf = async (text, name?) => (await openInput(chain([Buffer.from(text)]), { name })).kind;
const rolesOf = ({ columns }) => columns.map(({ role }) => role).join(" ");

const HIVE = { url: "https://bees.example/hive", title: "Building a hive" };
const POODLES = {
  title: "Silver Poodles",
  description: "Breeder of standard poodles, puppies.",
  folders: [],
};
const READING = { folders: ["Reading list"] };

test.each([
  [
    "chrome-Bookmarks",
    [{ url: "https://www.chess.com/", title: "Chess openings", folders: ["Bookmarks bar"] }],
  ],
  [
    "chromium-Bookmarks",
    [
      {
        url: "https://bees.example/?a=1&b",
        title: "Crème <b>",
        folders: ["Bookmarks bar", "Bees"],
        addedAt: 1798575286033,
      },
    ],
  ],
  ["firefox-backup.json", [{ title: "Chess openings", folders: ["Bookmarks Menu"], tags: ["games"] }]],
  ["pocket-list.html", [{ ...HIVE, folders: ["Unread"], tags: ["bees"], addedAt: 1.7e12 }]],
  [
    "raindrop-note.csv",
    [
      {
        ...HIVE,
        description: "A guide to cedar hives\nAsk the club about this one",
        folders: ["Garden", "Bees"],
        tags: ["bees", "wood"],
      },
      { description: "My own reminder" },
    ],
  ],
  [
    "instapaper-tags.csv",
    [{ ...HIVE, description: "Use cedar for the boxes", tags: ["bees", "wood work"] }, { tags: [] }],
  ],
  [
    "linkding-notes.html",
    [
      { url: "https://bees.example/?a=1&copy=2&reg", description: "A guide\nAsk the club", tags: ["bees"] },
      { description: "Later", tags: [] },
    ],
  ],
  ["excel1252.csv", [{ title: "Café recipes" }, { title: "Chess openings" }]],
  ["numbered-rows.tsv", [POODLES, { title: "1. FC Hafen Schach" }]],
  ["other-headings.tsv", [POODLES]],
  [
    "table.md",
    [
      { title: "Hive inspection", ...READING },
      { title: "Honey harvest", ...READING },
      { url: "https://lichess.org/", title: "Lichess", description: "Chess", ...READING },
    ],
  ],
  [
    "two-links.md",
    [
      { title: "Honey harvest" },
      { title: "Queen rearing" },
      { title: "Hive inspection", description: "how to check bees and brood" },
    ],
  ],
  ["escape.csv", [{ url: "https://example.org/" }]],
  ["english-titles.csv", { length: 6, 0: { title: "Inbox (3) - Gmail" } }],
  ["subdomains.txt", { length: 9, 3: { url: "m.imdb.com" } }],
])("%s gives its bookmarks, whatever it is called", async (name, bookmarks) => {
  for (const options of [{ name }, {}]) {
    expect(await listIn(fixture(name), options)).toMatchObject({ bookmarks, problems: [] });
  }
});

test.each([
  ["duplicates.csv", [undefined, 0, 0, 0]],
  ["fragments.csv", Array(5).fill(undefined)],
])("the copies of one page in %s are told", async (name, firsts) => {
  const copies = new Copies();
  expect(entriesOf(await tableIn(fixture(name))).map(({ url }, place) => copies.firstOf(url, place))).toEqual(
    firsts,
  );
});

test("copies are told among many addresses", () => {
  const copies = new Copies();
  const numbers = Array.from({ length: 5000 }, (_, number) => number);
  expect(numbers.flatMap((number) => copies.firstOf(`a.org/${number}`, number) ?? [])).toEqual([]);
  expect(numbers.map((number) => copies.firstOf(`https://www.a.org/${number}/`, 9999))).toEqual(numbers);
});

test("a table keeps its own columns, and its text is read with or without an address", async () => {
  const table = await tableIn(`${fixture("text-column.csv")}c3,3,,Bees and honey\nd4,4,,\n`);
  expect(rolesOf(table)).toBe("other other url text");
  expect(table.rows.map((row) => entryOf(table.columns, row, { mayBeText: true }))).toMatchObject([
    { cells: { 0: "b7" }, text: expect.stringContaining("sourdough") },
    { text: expect.stringContaining("chess") },
    { url: "", text: "Bees and honey" },
    { line: 5, problem: '"d4 4" has no web address' },
  ]);
});

test.each([
  ["id,text\n1,Bees", "other text", false],
  ["text\nBees, and honey", "text", false],
  ["Titre;Adresse;Catégorie\nAbeilles;a.org;Science", "title url category", true],
  ["#,Site,Address\n1,Bees,a.org", "other title url", false],
  ["Osoite,Otsikko,Kuvaus\na.org,Mehiläiset,Hunajaa myydään", "url title description", false],
  ["1E+00\thttp://a.org/\tBees\n#N/A\thttp://b.org/\tGo", "other url title", true],
  [
    "No.\tListing title\tLink\tBlurb\n1\tBees\ta.org\tHoney from our hives.",
    "other title url description",
    false,
  ],
  ["url,status,moved_to\na.org,done,Arts/Music", "url other other", true],
  ["url,title,owner\na.org,Bees,Ann Lee", "url title other", true],
  ["url,title,new_title\na.org,Bees,Hives", "url title other", true],
  ["2026-03-01\ta.org\tBees\tOn hives\n2026-03-02\tb.org\tGo\tA club", "date url title description", true],
  ["b7,a.org,Bees,On hives,Garden\na2,b.org,Go,A club,Games/Go", "other url title description folder", true],
])("the columns of %j are %s", async (text, roles, areClear) => {
  const table = await tableIn(text);
  expect([rolesOf(table), isClear(table)]).toEqual([roles, areClear]);
});

test("a role that the user gives leaves the column that had it", async () => {
  const table = withRole(await tableIn("url,name,company\na.org,Ann,Bee Ltd"), 2, "title");
  expect([rolesOf(table), entriesOf(table)[0].title]).toEqual(["url other title", "Bee Ltd"]);
});

test("a spreadsheet gives the sheet with the addresses, and says so", async () => {
  const remarks = [];
  const table = await tableIn(fixture("sites.xlsx"), { onRemark: (remark) => remarks.push(remark) });
  expect(rolesOf(table)).toBe("other url title date");
  expect(table.rows).toEqual([
    { line: 4, cells: ["7", "https://example.org/a", "Café recipes", "2024-03-05"] },
    { line: 5, cells: ["8", "", "No address", ""] },
    { line: 6, cells: ["9", "chess.example", "1984", ""] },
  ]);
  expect(remarks).toEqual([expect.stringContaining('Only the sheet "Sites" was read')]);
});

test("a spreadsheet's times come as its cells show them", async () => {
  const { rows } = await tableIn(fixture("times.xlsx"));
  expect(rows.map(({ cells }) => cells[1])).toEqual(["2024-03-05 14:30:00", "09:30:00"]);
});

test.each(["@\n@\n", "[@,@]"])("a 64-bit id keeps all its digits in JSON such as %j", async (form) => {
  const row = '{"id": 1234567890123456789, "url": "a.org", "title": "n\\": 1234567890123456789, "}';
  const { rows } = await tableIn(form.replaceAll("@", row));
  expect(rows[1].cells).toEqual(["1234567890123456789", "a.org", 'n": 1234567890123456789, ']);
});

test("Chromium's MHTML gives the page and its address, without the frames", async () => {
  const page = await readInput(fixture("page.mhtml"));
  expect(page).toEqual({
    kind: "page",
    url: "http://127.0.0.1:18731/",
    html: expect.stringContaining("Honey and crème"),
  });
  expect(page.html).not.toContain("insurance");
});

test.each([
  [
    "Pinboard's JSON",
    JSON.stringify([
      {
        href: HIVE.url,
        description: HIVE.title,
        extended: "Cedar",
        tags: "bees wood",
        time: "2024-03-05T00:00:00Z",
      },
    ]),
    { description: "Cedar", tags: ["bees", "wood"], addedAt: Date.UTC(2024, 2, 5) },
  ],
  [
    "Instapaper's HTML",
    `<!DOCTYPE html><html><head><title>Instapaper: Export</title></head><body><h1>Unread</h1><ol></ol><h1>Bees</h1><ol><li><a href="${HIVE.url}">${HIVE.title}</a></ol>`,
    { folders: ["Bees"] },
  ],
  [
    "bookmarks without a doctype",
    `<DL><p><DT><H3>Bees</H3><DL><p><DT><A HREF="${HIVE.url}">${HIVE.title}</A></DL></DL>`,
    { folders: ["Bees"] },
  ],
  ["a JSON list of objects", JSON.stringify([{ ...HIVE, tags: ["a b"] }], null, 2), { tags: ["a b"] }],
  [
    "bookmarks in Latin-1 that declare no encoding",
    Buffer.from(`<DT><A HREF="${HIVE.url}">${HIVE.title}</A><DD>Café recipes`, "latin1"),
    { description: "Café recipes" },
  ],
  ["JSON Lines", `${JSON.stringify(HIVE)}\n`, {}],
  ["Clew's export", JSON.stringify({ format: "clew-catalogue", version: 1, links: [HIVE] }), {}],
])("%s gives its bookmark", async (_, text, more) => {
  expect(await listIn(text)).toMatchObject({ bookmarks: [{ ...HIVE, ...more }], problems: [] });
});

test("a JSON list is read also under the name of JSON Lines", async () => {
  expect((await listIn(JSON.stringify([HIVE], null, 2), { name: "a.jsonl" })).bookmarks).toMatchObject([
    HIVE,
  ]);
});

test("JSON Lines keep a bad line's place, and a key that comes late", async () => {
  const table = await tableIn('{"id":1,"url":"a.org"}\n\n{oops\n[]\n{"text":"Bees","url":null}');
  expect(table.rows.map((row) => entryOf(table.columns, row, { mayBeText: true }))).toMatchObject([
    { json: { id: 1 }, url: "a.org" },
    { line: 3, problem: "it is not valid JSON" },
    { line: 4, problem: "it is not a JSON object" },
    { line: 5, url: "", text: "Bees" },
  ]);
});

test("Markdown gives each link its headings, and leaves out badges, code and links within the page", async () => {
  const text = `# Awesome [![Build](https://ci.example/b.svg)](https://ci.example/)

Some prose, with no link. See [Contents](#contents).

### TCP/IP &amp; more
- Tools
  - [**Ping** it](https://a.org/Bee_(insect) "Hint") - Sends
    packets.
  - Traceroute: <https://b.org/?a=1&b=2>
  - Node.js
  - d.org

\`\`\`
curl https://code.example/
\`\`\`
Other
-----
Read [the guide][guide] before you start.

[guide]: https://c.org/`;
  const inTools = ["Awesome", "TCP/IP & more", "Tools"];
  const { bookmarks, problems } = await listIn(text);
  expect(bookmarks.map(({ url, title, description, folders }) => [url, title, description, folders])).toEqual(
    [
      ["https://a.org/Bee_(insect)", "Ping it", "Sends packets.", inTools],
      ["https://b.org/?a=1&b=2", "Traceroute", undefined, inTools],
      ["d.org", "", undefined, inTools],
      ["https://c.org/", "the guide", undefined, ["Awesome", "Other"]],
    ],
  );
  expect(problems).toEqual([]);
});

test.each([
  ["Feed the starter, then bake.\nIt takes time, text, and patience.\n", "text"],
  ["Our recipe is at https://a.org/ for all to see.", "text"],
  ["Contents\n\nBread is baked from flour.\nIt is good.", "text"],
  ["# Bread\n\nIt is baked from flour.", "text"],
  ["a.org\noops", "table"],
  ['<div align="center">Logo</div>\n\n# Bees\n\n- [Hives](https://a.org/)', "table"],
  ["<!doctype html><pre>\n# Bees\n- [Hives](https://a.org/)</pre>", "page"],
  ['<html><body><dl><dt><a href="https://a.org/">Bee</a><dd>An insect</dl>', "page"],
  ["WARC/1.1\r\n", "warc"],
])("%j is of the kind %s", async (text, kind) => {
  expect(await kindOf(text)).toBe(kind);
});

test.each(["Café recipes", "Crème brûlée à la française", "Mañana será otro día", "Smørrebrød på dansk"])(
  "%s is kept in Latin-1 bookmarks that are mostly markup",
  async (title) => {
    const html = `<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n<DT><H3>Cuisine</H3>\n<DL><p>
      <DT><A HREF="https://cafe.example/" ADD_DATE="1700000000">${title}</A></DL>
      <DT><A HREF="https://chess.example/">Chess openings</A>\n</DL>`;
    expect((await listIn(Buffer.from(html, "latin1"))).bookmarks[0].title).toBe(title);
  },
);

test.each(["keine", ""])("a first row with %j for its address stays below unknown headings", async (cell) => {
  const { columns, rows } = await tableIn(`Firma,Webseite\nAcme,${cell}\nImker,bienen.example\n`);
  expect(columns.map(({ heading }) => heading)).toEqual(["Firma", "Webseite"]);
  expect(rows.map(({ cells }) => cells[0])).toEqual(["Acme", "Imker"]);
});

test("a spreadsheet's error value keeps its row, and is no comment", async () => {
  const { rows } = await tableIn("url\na.org\n#N/A\n# checked\n#REF!\n#NAME?\nb.org\n");
  expect(rows.map(({ cells }) => cells[0])).toEqual(["a.org", "#N/A", "#REF!", "#NAME?", "b.org"]);
});

test("a letter that is not UTF-8 is read however late it comes, and the user is told", async () => {
  const remarks = [];
  const rows = `url,title\r\n${"https://a.org/,Chess openings\r\n".repeat(3000)}`;
  const chunks = chain([Buffer.from(rows), Buffer.from("b.org,Café recipes\r\n", "latin1")]);
  const { table } = await openInput(chunks, { onRemark: (remark) => remarks.push(remark) });
  let last: unknown;
  for await (const row of table.rows) last = row;
  expect(last).toEqual({ line: 3002, cells: ["b.org", "Café recipes"] });
  expect(remarks).toEqual([expect.stringContaining("windows-1252")]);
});

test.each([
  ["a table", "url,title\n", "https://a.org/,Bees\n"],
  ["a list", "", "https://a.org/ Bees\n"],
  ["JSON Lines", "", '{"url": "https://a.org/"}\n'],
])("%s without end gives its first rows, and its source is closed", async (_, header, line) => {
  let isClosed = false;
  async function* endless() {
    try {
      yield Buffer.from(header);
      for (;;) yield Buffer.from(line.repeat(1000));
    } finally {
      isClosed = true;
    }
  }
  const { table } = await openInput(endless());
  let count = 0;
  for await (const _row of table.rows) if (++count === 8000) break;
  expect([count, isClosed]).toEqual([8000, true]);
});

test.each([
  ["a PDF", Buffer.from("%PDF-1.7"), /inside a PDF/],
  ["a gzipped file", gzipSync("a.org"), /gzipped/],
  ["an .xls file", Buffer.from("d0cf11e0a1b11ae1", "hex"), /Save it as .xlsx/],
  ["a picture", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /not text/],
  ["a zip file", zipSync({ "a.txt": Buffer.from("a.org") }), /zip file/],
  ["half a spreadsheet", fixture("sites.xlsx").subarray(0, 2000), /cannot read/],
  ["a spreadsheet with a cell in its far corner", fixture("far-corner.xlsx"), /20 million cells/],
  ["TextEdit's rich text", "{\\rtf1\\ansi a.org}", /rich text/],
  [
    "Excel's XML",
    '<?xml version="1.0"?>\n<?mso-application progid="Excel.Sheet"?>\n<Workbook/>',
    /Save it as .xlsx/,
  ],
  ["an automatic backup", Buffer.from("mozLz40\0"), /Backup…/],
  ["other JSON", '{"a": 1}', /no bookmarks file/],
  [
    "a damaged backup",
    '{"roots": {"other": {"children": [{"name": 5}]}}}',
    /damaged: the name is not readable/,
  ],
  [
    "endless folders",
    `{"roots":{"other":${'{"children":['.repeat(99)}${"]}".repeat(99)}}}`,
    /nested more than 50/,
  ],
  ["endless quotations", `- [a](https://a.org/)\n${">".repeat(20_000)} b`, /nested too deep/],
])("%s is refused with the cause", async (_, given, cause) => {
  await expect(listIn(given)).rejects.toThrow(cause);
});

test("a line of CSV passes numbers on, and no formula or control character", () => {
  expect(csvLine(["-5", "+1.5", "=A1", "'=A1", "-2+3", "\x1b=1", 'a,"b"', 7])).toBe(
    `-5,+1.5,'=A1,'=A1,'-2+3,'=1,"a,""b""",7\r\n`,
  );
});

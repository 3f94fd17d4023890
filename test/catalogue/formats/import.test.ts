import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogueOfLinks, readCatalogueJson } from "../../../lib/catalogue/formats/catalogue-json.ts";
import { exportCatalogue } from "../../../lib/catalogue/formats/export.ts";
import { checkByteCount, InputError, MOST_BYTES, MOST_ROWS } from "../../../lib/catalogue/formats/input.ts";
import { bookmarksOf, readInput } from "../../../lib/catalogue/formats/read-input.ts";
import { parseTime } from "../../../lib/catalogue/formats/time.ts";
import { isStorable } from "../../../lib/catalogue/links/fields.ts";
import { FULL_DEPTH } from "../../../lib/catalogue/links/folders.ts";
import { bookmarked } from "../../support/links.ts";

const fixture = (name) => readFileSync(`test/fixtures/catalogue/${name}`, "utf8");
async function read(content, encoding = "utf8") {
  const list = bookmarksOf(await readInput(Buffer.from(content, encoding)));
  return { ...list, bookmarks: list.bookmarks.map(({ origin, ...bookmark }) => bookmark) };
}
const SEEDED = { seed: 7, numRuns: 100 };
const DOCTYPE = "<!DOCTYPE NETSCAPE-Bookmark-file-1>";

const TABLE = [
  ["URL", "Title", "Folder", "Tags", "Date added"],
  ["https://a.org/x?y=1", "Crème brûlée", "Food/Sweet", "dessert", "2024-03-05"],
  ["b.org", "constructor", "__proto__", "", ""],
];
const IN_TABLE = [
  {
    url: "https://a.org/x?y=1",
    title: "Crème brûlée",
    folders: ["Food", "Sweet"],
    tags: ["dessert"],
    addedAt: Date.UTC(2024, 2, 5),
  },
  { url: "b.org", title: "constructor", folders: ["__proto__"], tags: [] },
];
const table = (separator, end = "\n", cell = (text) => text) =>
  TABLE.map((row) => row.map(cell).join(separator)).join(end);

test.each([
  ["commas", table(",")],
  ["semicolons and Excel's hint", `sep=;\n${table(";")}`],
  ["tabs", table("\t")],
  ["bars and spaces", table(" | ")],
  ["quotation marks", table(",", "\n", (text) => `"${text}"`)],
  ["a byte-order mark and CRLF", `\ufeff${table(",", "\r\n")}\r\n`],
  ["CR", table(",", "\r")],
  ["blank lines and empty rows", `\n${table(",", "\n\n,,,,\n")}\n\n`],
  ["a title above the header", `My links\n\n${table(";")}`],
  ["Windows-1252", table(";", "\r\n"), "latin1"],
  ["UTF-16", `\ufeff${table("\t", "\r\n")}`, "utf16le"],
])("a table with %s gives the same bookmarks", async (_, content, encoding) => {
  expect(await read(content, encoding)).toEqual({
    bookmarks: IN_TABLE,
    extras: [],
    problems: [],
    remarks: [],
  });
});

test("a list of URLs may have comments, titles, and commas in an address", async () => {
  const { bookmarks, problems } = await read(
    "# mine\r\nhttps://a.org/@51.5,0.1,12z\r\n\r\n b.org  Bees and hives\r\noops\r\n",
  );
  expect(bookmarks.map(({ url, title }) => [url, title])).toEqual([
    ["https://a.org/@51.5,0.1,12z", ""],
    ["b.org", "Bees and hives"],
  ]);
  expect(problems).toEqual([{ line: 5, message: '"oops" is not a web address' }]);
});

test("bookmarks HTML reads the same with a byte-order mark, CRLF, blank lines or lower-case tags", async () => {
  const html = fixture("bookmarks.html");
  const { bookmarks } = await read(html);
  expect(bookmarks.map(({ folders }) => folders.length)).toEqual([2, 2, 1, 0]);
  for (const variant of [
    `\ufeff${html.replaceAll("\n", "\r\n\r\n")}`,
    html.replace(/<\/?\w+/g, (tag) => tag.toLowerCase()),
  ]) {
    expect((await read(variant)).bookmarks).toEqual(bookmarks);
  }
});

test("a bookmarks file that is cut off gives what it has, and says so", async () => {
  const list = await read(fixture("bookmarks.html").split('<DT><A HREF="https://notes')[0]);
  expect(list).toMatchObject({
    bookmarks: { length: 1 },
    problems: [{ message: expect.stringMatching(/cut off/) }],
  });
});

test.each([
  "1709596800",
  "1709596800000",
  "1709596800000000",
  "2024/3/5",
  "2024-03-05T01:00+01:00",
  "5 March 2024",
  "05-Mar-2024",
  "Tue Mar 05 2024 09:00:00 GMT+0900 (JST)",
  "Mon, 4 Mar 2024 19:00 EST",
  "March 5, 2024 1:00 +01:00",
  "4 Mar 2024 16:00 pst",
  "5 Mar 2024 1:00 +01",
  "2024-03-05 01:00:00+01",
  "00:00:00.00 5 Mar 2024",
])("%s is 5 March 2024", (text) => expect(parseTime(text)).toBe(Date.UTC(2024, 2, 5)));

test.each([
  ["05/03/2024", "23/11/2024"],
  ["3/5/2024 0:00", "11/23/2024 9:30"],
  ["5.3.2024", "1.2.2024"],
])("%s is 5 March 2024 in a column with %s", async (date, other) => {
  expect((await read(`url,date\na.org,${date}\nb.org,${other}`)).bookmarks[0].addedAt).toBe(
    Date.UTC(2024, 2, 5),
  );
});

test.each(["05/03/2024", "2024-02-31", "31 February 2024"])(
  "the date %s is named, not guessed",
  async (date) => {
    const { bookmarks, remarks } = await read(`url,date\na.org,${date}`);
    expect(bookmarks[0].addedAt).toBeUndefined();
    expect(remarks).toEqual([{ line: 2, message: expect.stringContaining(date) }]);
  },
);

test.each([
  ["an empty file", () => read(""), /no web address/],
  ["a web page", () => read("<html><a href='https://a.org'>"), /not a bookmarks file/],
  ["too many rows", () => read("a.org\n".repeat(MOST_ROWS + 2)), /more than 200,000 links/],
  ["too many bytes", () => checkByteCount(MOST_BYTES + 1), /larger than 500 MB/],
  ["endless folders", () => read(DOCTYPE + "<H3>a</H3><DL>".repeat(100_000)), /nested more than 50/],
  ["a browser's JSON", () => readCatalogueJson('{"roots": {}}'), /not a Clew catalogue/],
  ["half an export", () => readCatalogueJson(fixture("export-v1.json").slice(0, 500)), /cut off/],
  ["a later export", () => readCatalogueJson('{"format": "clew-catalogue", "version": 2}'), /Update Clew/],
  [
    "an export with a script for an address",
    () =>
      readCatalogueJson('{"format": "clew-catalogue", "version": 1, "links": [{"url": "javascript:go()"}]}'),
    "The catalogue is damaged: the address of link 1 is not a web address.",
  ],
])("%s is refused with the cause", async (_, attempt, cause) => {
  await expect(async () => attempt()).rejects.toThrow(cause);
});

test("a quotation mark that is left open costs only its own row", async () => {
  expect(await read('url,title\na.org,"Bees\nb.org,Hives')).toMatchObject({
    bookmarks: [{ url: "b.org", title: "Hives" }],
    problems: [{ line: 2, message: expect.stringContaining("quotation mark") }],
  });
});

const word = fc.oneof(
  fc.constantFrom("__proto__", "constructor", "=1+1", "<DL>", "&amp;", '"', "a/b", "a\\b", "url", "将棋"),
  fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => /^\S(?:.*\S)?$/.test(text)),
  fc.string({ minLength: 1 }).filter((text) => text === text.trim()),
);
const bookmark = fc.record(
  {
    url: fc.webUrl({ withQueryParameters: true, withFragments: true }).filter(isStorable),
    title: fc.oneof(word, fc.constant("")),
    description: word,
    folders: fc.array(word, { minLength: 1, maxLength: 3 }),
    tags: fc.array(
      word.filter((tag) => !/[,;|]/.test(tag)),
      { maxLength: 3 },
    ),
    addedAt: fc.integer({ min: 1e9, max: 2e9 }).map((seconds) => seconds * 1000),
  },
  { requiredKeys: ["url", "title", "folders", "tags"], noNullPrototype: true },
);

test.each(["html", "csv"])("any bookmarks come back from an export as %s", async (format) => {
  const property = fc.asyncProperty(fc.array(bookmark, { minLength: 1 }), async (bookmarks) => {
    const catalogue = catalogueOfLinks(bookmarks.map((each) => bookmarked(each.url, each)));
    const file = [
      ...exportCatalogue(catalogue, format, { depth: FULL_DEPTH, fewest: 1, keepsOwnFolders: true }),
    ].join("");
    const list = await read(file);
    expect(list).toMatchObject({ bookmarks: expect.arrayContaining(bookmarks), problems: [], remarks: [] });
    expect(list.bookmarks).toHaveLength(bookmarks.length);
  });
  await fc.assert(property, SEEDED);
});

test.each([
  ["bookmarks.html", async (text) => (await read(text)).bookmarks],
  ["links.csv", async (text) => (await read(text)).bookmarks],
  ["export-v1.json", (text) => readCatalogueJson(text).links],
])("however %s is damaged, it gives web addresses or names a cause", async (name, linksOf) => {
  const text = fixture(name);
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(40),
    fc.oneof(word, fc.constantFrom("", "\n", "\0", "javascript:")),
  );
  const property = fc.asyncProperty(fc.array(damage, { maxLength: 3 }), async (damages) => {
    const damaged = damages.reduce(
      (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
      text,
    );
    try {
      return (await linksOf(damaged)).every(({ url }) => isStorable(url));
    } catch (error) {
      return error instanceof InputError;
    }
  });
  await fc.assert(property, SEEDED);
});

test.each([
  "https://a.org/?x=1&reg_id=5&sect_id=2&not_found=1&copy",
  "javascript:a&&reg.test(b)&&copy(b)&&lt<3",
])("the unescaped ampersands of %s stay as a browser wrote them", async (url) => {
  const { bookmarks, extras } = await read(
    `${DOCTYPE}<DL><DT><A HREF="${url}">Q&amp;A &#39;1&#x27;</A></DL>`,
  );
  expect([...bookmarks, ...extras]).toMatchObject([{ url, title: "Q&A '1'" }]);
});

test.each([
  [
    "a note beside an excerpt",
    "title,note,excerpt,url\nHives,Ask Ann,On cedar,a.org\nGo,Mine,,b.org",
    [{ description: "On cedar\nAsk Ann" }, { description: "Mine" }],
  ],
  [
    "a selection, and tags as JSON",
    'URL,Selection,Tags\na.org,Use cedar,"[""bees"", ""wood work""]"\nb.org,,[]\nc.org,,[old]',
    [{ description: "Use cedar", tags: ["bees", "wood work"] }, { tags: [] }, { tags: ["[old]"] }],
  ],
  [
    "qualified headings",
    "URL\tArticle title\tLong description\na.org\tHives\tOn cedar",
    [{ title: "Hives", description: "On cedar" }],
  ],
  [
    "numbered rows",
    "7\thttp://a.org/\tHives\tOn cedar\n8\thttp://b.org/\t1. FC Go\tA club",
    [{ title: "Hives", description: "On cedar", folders: [] }, { title: "1. FC Go" }],
  ],
  [
    "titles that are numbers",
    "1984\thttp://a.org/\n2048\thttp://b.org/",
    [{ title: "1984" }, { title: "2048" }],
  ],
])("a table with %s loses none of the user's words", async (_, text, bookmarks) => {
  expect((await read(text)).bookmarks).toMatchObject(bookmarks);
});

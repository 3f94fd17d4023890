import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogueOfLinks, readCatalogueJson } from "../../../lib/catalogue/formats/catalogue-json.ts";
import { exportCatalogue } from "../../../lib/catalogue/formats/export.ts";
import {
  checkByteCount,
  decodeText,
  InputError,
  MOST_BYTES,
  MOST_ROWS,
} from "../../../lib/catalogue/formats/input.ts";
import { readBookmarks } from "../../../lib/catalogue/formats/read-bookmarks.ts";
import { parseTime } from "../../../lib/catalogue/formats/time.ts";
import { isStorable } from "../../../lib/catalogue/links/fields.ts";
import { FULL_DEPTH } from "../../../lib/catalogue/links/folders.ts";
import { bookmarked } from "../../support/links.ts";

const fixture = (name) => readFileSync(`test/fixtures/catalogue/${name}`, "utf8");
function read(content, encoding = "utf8") {
  const list = readBookmarks(decodeText(Buffer.from(content, encoding)));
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
  ["UTF-16", `\ufeff${table("\t", "\r\n")}`, "utf16le"],
])("a table with %s gives the same bookmarks", (_, content, encoding) => {
  expect(read(content, encoding)).toEqual({ bookmarks: IN_TABLE, extras: [], problems: [], remarks: [] });
});

test("a list of URLs may have comments, titles, and commas in an address", () => {
  const { bookmarks, problems } = read(
    "# mine\r\nhttps://a.org/@51.5,0.1,12z\r\n\r\n b.org  Bees and hives\r\noops\r\n",
  );
  expect(bookmarks.map(({ url, title }) => [url, title])).toEqual([
    ["https://a.org/@51.5,0.1,12z", ""],
    ["b.org", "Bees and hives"],
  ]);
  expect(problems).toEqual([{ line: 5, message: '"oops" is not a web address' }]);
});

test("bookmarks HTML reads the same with a byte-order mark, CRLF, blank lines or lower-case tags", () => {
  const html = fixture("bookmarks.html");
  const { bookmarks } = read(html);
  expect(bookmarks.map(({ folders }) => folders.length)).toEqual([2, 2, 1, 0]);
  for (const variant of [
    `\ufeff${html.replaceAll("\n", "\r\n\r\n")}`,
    html.replace(/<\/?\w+/g, (tag) => tag.toLowerCase()),
  ]) {
    expect(read(variant).bookmarks).toEqual(bookmarks);
  }
});

test("a bookmarks file that is cut off gives what it has, and says so", () => {
  const list = read(fixture("bookmarks.html").split('<DT><A HREF="https://notes')[0]);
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
])("%s is 5 March 2024 in a column with %s", (date, other) => {
  expect(read(`url,date\na.org,${date}\nb.org,${other}`).bookmarks[0].addedAt).toBe(Date.UTC(2024, 2, 5));
});

test.each(["05/03/2024", "2024-02-31", "31 February 2024"])("the date %s is named, not guessed", (date) => {
  const { bookmarks, remarks } = read(`url,date\na.org,${date}`);
  expect(bookmarks[0].addedAt).toBeUndefined();
  expect(remarks).toEqual([{ line: 2, message: expect.stringContaining(date) }]);
});

test.each([
  ["an empty file", () => read(""), /no web address/],
  ["a web page", () => read("<html><a href='https://a.org'>"), /not a bookmarks file/],
  ["Windows-1252", () => read(table(","), "latin1"), /CSV UTF-8/],
  ["an open quotation mark", () => read('url,title\na.org,"Bees\nb.org,Hives'), /Line 2 opens a quotation/],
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
    /links.0.url.*not a web address/,
  ],
])("%s is refused with the cause", (_, attempt, cause) => {
  expect(attempt).toThrow(cause);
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

test.each(["html", "csv"])("any bookmarks come back from an export as %s", (format) => {
  const property = fc.property(fc.array(bookmark, { minLength: 1 }), (bookmarks) => {
    const catalogue = catalogueOfLinks(bookmarks.map((each) => bookmarked(each.url, each)));
    const file = [
      ...exportCatalogue(catalogue, format, { depth: FULL_DEPTH, fewest: 1, keepsOwnFolders: true }),
    ].join("");
    const list = read(file);
    expect(list).toMatchObject({ bookmarks: expect.arrayContaining(bookmarks), problems: [], remarks: [] });
    expect(list.bookmarks).toHaveLength(bookmarks.length);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ["bookmarks.html", (text) => readBookmarks(text).bookmarks],
  ["links.csv", (text) => readBookmarks(text).bookmarks],
  ["export-v1.json", (text) => readCatalogueJson(text).links],
])("however %s is damaged, it gives web addresses or names a cause", (name, linksOf) => {
  const text = fixture(name);
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(40),
    fc.oneof(word, fc.constantFrom("", "\n", "\0", "javascript:")),
  );
  const property = fc.property(fc.array(damage, { maxLength: 3 }), (damages) => {
    const damaged = damages.reduce(
      (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
      text,
    );
    try {
      return linksOf(damaged).every(({ url }) => isStorable(url));
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, SEEDED);
});

test.each([
  "https://a.org/?x=1&reg_id=5&sect_id=2&not_found=1&copy",
  "javascript:a&&reg.test(b)&&copy(b)&&lt<3",
])("the unescaped ampersands of %s stay as a browser wrote them", (url) => {
  const { bookmarks, extras } = read(`${DOCTYPE}<DL><DT><A HREF="${url}">Q&amp;A &#39;1&#x27;</A></DL>`);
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
])("a table with %s loses none of the user's words", (_, text, bookmarks) => {
  expect(read(text).bookmarks).toMatchObject(bookmarks);
});

import Papa from "papaparse";
import { expect, test } from "vitest";
import { catalogueOfLinks, catalogueOfPages } from "../../../lib/catalogue/formats/catalogue-json.ts";
import { exportCatalogue } from "../../../lib/catalogue/formats/export.ts";
import { Folder, FULL_DEPTH } from "../../../lib/catalogue/links/folders.ts";
import { BREAD, bookmarked, CHESS, pageOf } from "../../support/links.ts";
import { readBookmarks } from "../../support/read-bookmarks.ts";

const exported = (catalogue, format, options = {}) =>
  [...exportCatalogue(catalogue, format, { depth: FULL_DEPTH, fewest: 1, ...options })].join("");
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test("folders count what lies below them, stop at the depth, and fold when small", () => {
  const counts = [
    [`${CHESS}/Clubs`, 3],
    ["Games/Board_Games/Go", 1],
    [BREAD, 1],
    ["", 2],
  ];
  const outline = ({ path, links, children }) => [`${path} ${links}`, ...children.flatMap(outline)];
  const top = new Folder(counts, { depth: 3, fewest: 2 });
  expect(outline(top)).toEqual([" 7", "Games 4", "Games/Board_Games 4", `${CHESS} 3`, "Home 1"]);
  expect(counts.map(([path]) => top.folderOf(path))).toEqual([CHESS, "Games/Board_Games", "Home", ""]);
});

test("every format files links in the same folded folders", () => {
  const catalogue = catalogueOfPages([pageOf("list.org", ["a.org"], ["b.org"], ["c.org", BREAD])]);
  const [json, html, csv] = ["json", "html", "csv"].map((format) =>
    exported(catalogue, format, { depth: 2, fewest: 2 }),
  );
  const folders = ["Games/Board_Games", "Games/Board_Games", "Home"];
  expect(JSON.parse(json).links.map(({ folder }) => folder)).toEqual(folders);
  expect(rowsOf(csv).map(({ category }) => category)).toEqual(folders);
  expect(readBookmarks(html).bookmarks.map(({ folders }) => folders.join())).toEqual([
    "Games,Board Games",
    "Games,Board Games",
    "Home",
  ]);
});

test("gathered text stays text in bookmarks HTML", () => {
  const title = '</A><script>alert(1)</script><A HREF="javascript:alert(2)">';
  const link = bookmarked('https://a.org/"onclick="x', { title, path: "<b>Bold/Sub", tags: ['"><img>'] });
  const html = exported(catalogueOfLinks([link]), "html");
  expect(html).not.toMatch(/<script|<img|<b>|HREF="javascript|"onclick/);
  expect(readBookmarks(html).bookmarks).toEqual([
    { url: link.url, title, folders: ["<b>Bold", "Sub"], tags: ['"><img>'], origin: expect.anything() },
  ]);
});

test("a javascript: address never enters a catalogue", () => {
  const { links } = catalogueOfPages([
    pageOf("list.org", ["javascript:alert(1)"], [" JavaScript:go()"], ["a.org"]),
  ]);
  expect(links.map(({ url }) => url)).toEqual(["a.org"]);
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "'=1", "=1\n2"])(
  "%j is no formula in a CSV file, and reads back as it was",
  (title) => {
    const csv = exported(catalogueOfLinks([bookmarked("https://a.org/", { title })]), "csv");
    expect(csv.startsWith("\ufeffurl,")).toBe(true);
    expect(rowsOf(csv)[0].title).toBe(`'${title}`);
    expect(readBookmarks(csv).bookmarks[0].title).toBe(title);
  },
);

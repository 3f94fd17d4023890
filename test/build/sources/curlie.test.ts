import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { coordinatesOf } from "../../../lib/core/index/coordinates.ts";
import { listedIn } from "../../../lib/core/index/listed-in.ts";
import {
  buildFrom,
  curlieFolder,
  keywordsIn,
  LISTINGS,
  scratchFile,
  scratchFolder,
} from "../../support/building.ts";
import { curlieTables, DUMP_DATE, packCurlie, writeCurlieFolder } from "../../support/dumps.ts";

const { "rdf-Top-c.tsv": content, "rdf-Top-s.tsv": structure } = curlieTables(LISTINGS);
const folderOf = (c, s = structure) =>
  writeCurlieFolder(scratchFolder(), { "rdf-Top-c.tsv": c, "rdf-Top-s.tsv": s });
const clean = async () => (await buildFrom([curlieFolder()])).manifest;

test("a download gives its categories, listings, words and date", async () => {
  const index = await buildFrom([packCurlie(curlieFolder())]);
  expect(index.manifest).toMatchObject({ date: DUMP_DATE, categories: 10, listings: 5 });
  expect(keywordsIn(index, "Games/Board_Games/Chess")).toEqual(
    expect.arrayContaining(["endgames", "gambit"]),
  );
  expect((await listedIn(index, "https://rook.example/club/"))?.paths).toEqual(["Games/Board_Games/Chess"]);
  expect(index.problems).toEqual([]);
});

test("packed, unpacked and merely tarred, it gives the same bytes", async () => {
  const folder = curlieFolder();
  for (const path of [packCurlie(folder), packCurlie(folder, "all.tar"), dirname(folder)]) {
    expect((await buildFrom([path])).manifest).toEqual(await clean());
  }
});

test("a listing may name a category of another file, and a category's own description counts", async () => {
  const folder = writeCurlieFolder(scratchFolder(), {
    "rdf-A-c.tsv": "http://a.example/\tKites\tBox kites\t7\n",
    "rdf-Z-s.tsv":
      "7\tRecreation/Kites\t1\t<p>Tethered&nbsp;<b>aircraft</b>, cerf&#45;volant, p&acirc;te</p>\t52.5\t13.4\n",
  });
  const words = keywordsIn(await buildFrom([packCurlie(folder)]), "Recreation/Kites");
  expect(words.sort()).toEqual(["aircraft", "box", "cerf", "kites", "pâte", "tethered", "volant"]);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["empty lines", (text) => `\n${text.replaceAll("\n", "\n\n \t\n")}`],
  ["no last line end", (text) => text.slice(0, -1)],
])("%s changes nothing", async (_, change) => {
  const index = await buildFrom([packCurlie(folderOf(change(content), change(structure)))]);
  expect(index.manifest).toEqual(await clean());
  expect(index.problems).toEqual([]);
});

test("bad rows are reported with their place, and skipped", async () => {
  const bad = "http://a.example/\tshort\nnot a url\tT\tD\t3\nhttp://b.example/\tT\tD\t__proto__\n";
  const index = await buildFrom([packCurlie(folderOf(bad + content, `${structure}id\tpath\n`))]);
  expect(index.manifest).toEqual(await clean());
  expect(index.problems).toEqual([
    'rdf-Top-s.tsv:13: skipped a row: "id" is not a category id',
    "rdf-Top-c.tsv:1: skipped a row: it has 2 of 4 tab-separated fields",
    'rdf-Top-c.tsv:2: skipped a row: "not a url" is not a URL',
    'rdf-Top-c.tsv:3: skipped a row: no category has the id "__proto__"',
  ]);
});

test("a URL or a category past its limit is skipped, with the cause", async () => {
  const paths = `90\tArts/${"a".repeat(2000)}\n91\t${"a/".repeat(65)}\n`;
  const index = await buildFrom([
    folderOf(`http://a.example/${"a".repeat(8000)}\tT\tD\t3\n${content}`, paths + structure),
  ]);
  expect(index.manifest).toEqual(await clean());
  expect(index.problems).toEqual([
    "rdf-Top-s.tsv:1: skipped a row: its category is longer than 2,000 characters",
    "rdf-Top-s.tsv:2: skipped a row: the category has more than 64 levels",
    "rdf-Top-c.tsv:1: skipped a row: its URL is longer than 8,000 characters",
  ]);
});

test("a byte that is not UTF-8 costs only itself", async () => {
  const [before, after] = content.split("Joseki");
  const index = await buildFrom([
    folderOf(Buffer.concat([Buffer.from(`${before}Jos`), Buffer.of(0xe9, 1), Buffer.from(`eki${after}`)])),
  ]);
  expect(index.manifest).toEqual(await clean());
  expect(index.problems).toEqual(["rdf-Top-c.tsv:3: skipped 2 forbidden or non-UTF-8 bytes"]);
});

test.each([
  ["all.tar.gz", (length) => length >> 1],
  ["all.tar.gz", (length) => length - 4],
  ["all.tar", () => 1100],
  ["all.tar", (length) => length - 1024],
])("a cut-off %s stops the build", async (name, cutAt) => {
  const archive = packCurlie(curlieFolder(), name);
  const bytes = readFileSync(archive);
  writeFileSync(archive, bytes.subarray(0, cutAt(bytes.length)));
  await expect(buildFrom([archive])).rejects.toThrow(`${name}: it is cut off`);
});

test.each([
  [
    "a web page",
    () => scratchFile("all.tar.gz", "<html>Not found</html>"),
    /it is a web page, not an archive/,
  ],
  ["a gzipped text", () => scratchFile("all.tar.gz", gzipSync(content.repeat(9))), /not a tar archive/],
  [
    "another archive",
    () => packCurlie(writeCurlieFolder(scratchFolder(), { "a.txt": "a" })),
    /no rdf-\*-s\.tsv/,
  ],
  [
    "no listings",
    () => writeCurlieFolder(scratchFolder(), { "rdf-Top-s.tsv": structure }),
    /no rdf-\*-c\.tsv/,
  ],
  [
    "commas for tabs",
    () => folderOf(content.replaceAll("\t", ",")),
    /rdf-Top-c\.tsv is not the kind.*tab-separated/,
  ],
  ["an empty table of listings", () => folderOf("\n"), /no rdf-\*-c\.tsv, or only empty ones/],
  ["an empty table of categories", () => folderOf(content, ""), /no rdf-\*-s\.tsv, or only empty ones/],
  ["an unknown name", () => scratchFile("notes.txt", content), /notes\.txt is not a source/],
])("%s stops the build with the cause", async (_, make, cause) => {
  await expect(buildFrom([make()])).rejects.toThrow(cause);
});

test("a branch whose listings are missing is named", async () => {
  const tables = { ...curlieTables(LISTINGS), "rdf-World-s.tsv": "900\tWorld/Suomi\t1\t\t\t\n" };
  const { problems } = await buildFrom([writeCurlieFolder(scratchFolder(), tables)]);
  expect(problems).toEqual([expect.stringContaining("it has no rdf-World-c.tsv")]);
});

test("places keep their coordinates, but hand none to a category that they are merged into", async () => {
  const folder = folderOf(content, `${structure}90\tRegional/Europe/Berlin\t1\t\t52.5\t13.25\n`);
  const index = await buildFrom([folder]);
  const at = (index, path) => coordinatesOf(index, index.tree.find(path));
  expect(await at(index, "Regional/Europe/Berlin")).toEqual({ latitude: 52.5, longitude: 13.25 });
  expect(await at(index, "Regional/Europe")).toBeUndefined();
  expect(await at(await buildFrom([folder], { depth: 2 }), "Regional/Europe")).toBeUndefined();
});

import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MOST_PAGE_BYTES } from "../../../lib/core/pageparse/http-response.ts";
import { buildFrom, curlieFolder, keywordsIn, scratchFile } from "../../support/building.ts";
import { warcResponse } from "../../support/dumps.ts";

const GO = "Games/Board_Games/Go";
const PAGE = "<title>Fuseki</title><p>Ladders, semeai and crème";
const build = (records, options?) =>
  buildFrom(
    [scratchFile("a.warc.gz", Buffer.concat(records.map((record) => gzipSync(record)))), curlieFolder()],
    options,
  );
const chunked = (bytes) =>
  Buffer.concat([Buffer.from(`${bytes.length.toString(16)}\r\n`), bytes, Buffer.from("\r\n0\r\n\r\n")]);

test.each([
  ["plain", PAGE, {}],
  ["in Latin-1", Buffer.from(PAGE, "latin1"), { "Content-Type": "text/html; charset=iso-8859-1" }],
  [
    "gzipped and chunked",
    chunked(gzipSync(PAGE)),
    { "Content-Encoding": "gzip", "Transfer-Encoding": "chunked" },
  ],
  ["in Brotli", brotliCompressSync(PAGE), { "Content-Encoding": "br" }],
  ["gzipped and cut short", gzipSync(PAGE).subarray(0, -8), { "Content-Encoding": "gzip" }],
  [
    "past the limit once unpacked",
    gzipSync(PAGE + " ".repeat(2 * MOST_PAGE_BYTES)),
    { "Content-Encoding": "gzip" },
  ],
])("a listed site's page, %s, adds to its category and is no new listing", async (_, body, headers) => {
  const index = await build([warcResponse("https://www.goban.example/", body, { headers })]);
  expect(keywordsIn(index, GO)).toEqual(expect.arrayContaining(["fuseki", "crème", "joseki"]));
  expect(index.manifest.listings).toBe(5);
});

test("a redirect hands on the categories, also to a category that depth has merged", async () => {
  const redirect = warcResponse("http://goban.example/", "", {
    status: 301,
    headers: { Location: "/en/home" },
  });
  const index = await build([redirect, warcResponse("http://goban.example/en/home", PAGE)], {
    depth: 1,
    only: [GO],
  });
  expect(keywordsIn(index, "Games")).toContain("fuseki");
});

test("a redirect is followed into the next file", async () => {
  const redirect = warcResponse("http://goban.example/", "", { status: 301, headers: { Location: "/en" } });
  const files = [
    scratchFile("1.warc", redirect),
    scratchFile("2.warc", warcResponse("http://goban.example/en", PAGE)),
  ];
  expect(keywordsIn(await buildFrom([...files, curlieFolder()]), GO)).toContain("fuseki");
});

test("unlisted, dead, parked and excluded sites, and files that are not pages, add nothing", async () => {
  const options = { excluded: ["rook.example/club"] };
  const index = await build(
    [
      warcResponse("http://other.example/", PAGE),
      warcResponse("http://goban.example/", PAGE, { status: 404 }),
      warcResponse("http://gambit.example/", "<title>This domain is for sale</title>Make an offer today"),
      warcResponse("http://fern.example/", PAGE, { headers: { "Content-Type": "application/pdf" } }),
      warcResponse("http://rook.example/club", PAGE),
    ],
    options,
  );
  expect(index.manifest).toEqual((await buildFrom([curlieFolder()], options)).manifest);
  expect(index.problems).toEqual(["The WARC files have no page of a listed site."]);
});

test("a page that cannot be unpacked is reported, and the next is read", async () => {
  const broken = warcResponse("http://fern.example/", "no gzip", { headers: { "Content-Encoding": "gzip" } });
  const index = await build([broken, warcResponse("http://goban.example/", PAGE)]);
  expect(index.problems).toEqual([
    expect.stringMatching(/a\.warc\.gz at "http:\/\/fern.example\/": skipped a page/),
  ]);
  expect(keywordsIn(index, GO)).toContain("fuseki");
});

test("a cut-off file, another kind of file, or WARC without a dump stops the build", async () => {
  const record = warcResponse("http://other.example/", PAGE);
  for (const end of [20, record.indexOf("HTTP/") + 10, record.length - 10]) {
    await expect(build([record, record.subarray(0, end)])).rejects.toThrow(/cut off/);
  }
  await expect(build([Buffer.from(PAGE)])).rejects.toThrow(/not a WARC file/);
  await expect(buildFrom([scratchFile("a.warc", record)])).rejects.toThrow(/Add the dump/);
});

test.each(["/bücher", "/書籍"])("a redirect to %s in raw UTF-8 is followed", async (path) => {
  const redirect = warcResponse("http://goban.example/", "", { status: 301, headers: { Location: path } });
  const index = await build([redirect, warcResponse(`http://goban.example${encodeURI(path)}`, PAGE)]);
  expect(keywordsIn(index, GO)).toContain("fuseki");
});

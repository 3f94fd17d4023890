import { readdirSync } from "node:fs";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ReadLog } from "../../../lib/build/sources/read-log.ts";
import { chain } from "../../../lib/catalogue/formats/text-stream.ts";
import { openWarcs } from "../../../lib/node/sources/warc.ts";
import { warcPages } from "../../../lib/node/sources/warc-pages.ts";
import { scratchFile } from "../../support/building.ts";
import { warcResponse } from "../../support/dumps.ts";

const SEEDED = { seed: 20, numRuns: 60 };
const BEES = "http://bees.example/";
const PAGE = "<title>Keeping bees</title><p>Honey and crème";
const redirect = (from, to) => warcResponse(from, "", { status: 301, headers: { Location: to } });
const revisit = (url, of) =>
  Buffer.from(
    warcResponse(url, "")
      .toString()
      .replace("WARC-Type: response", `WARC-Type: revisit\r\nWARC-Refers-To-Target-URI: ${of}`),
  );

async function pagesIn(...chunks) {
  const pages = [];
  for await (const page of warcPages(chain(chunks), "a.warc")) pages.push(page);
  return pages;
}

/** What a build takes from these files if only `BEES` is listed. */
async function forBuild(...files) {
  const [rows, problems] = [[], []];
  const source = await openWarcs(files, new ReadLog(({ cause }) => problems.push(cause)));
  for await (const row of source.rowsFor((url) => (url === BEES ? ["Science"] : []))) rows.push(row);
  return { rows, problems };
}
const ONE_PAGE = {
  rows: [{ url: BEES, category: "Science", html: expect.stringContaining("<title>Keeping bees<") }],
  problems: [],
};

test.each(readdirSync("test/fixtures/files/warc"))("%s gives the listed site its page", async (name) => {
  expect(await forBuild(`test/fixtures/files/warc/${name}`)).toMatchObject(ONE_PAGE);
});

test("redirects and a revisit lead to the page in any order, across files", async () => {
  const records = [
    redirect(BEES, "/a"),
    redirect(`${BEES}a`, "/b"),
    revisit(`${BEES}b`, `${BEES}c`),
    warcResponse(`${BEES}c`, PAGE),
  ];
  const property = fc.asyncProperty(fc.shuffledSubarray(records, { minLength: 4 }), async (order) => {
    const files = [order.slice(0, 2), order.slice(2)].map((some, place) =>
      scratchFile(`${place}.warc`, Buffer.concat(some)),
    );
    expect(await forBuild(...files)).toMatchObject(ONE_PAGE);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 24 });
});

test.each([
  ["a revisit of a page that is not there", [revisit(BEES, BEES)]],
  ["a loop of redirects", [redirect(BEES, "/a"), redirect(`${BEES}a`, "/")]],
])("%s is reported", async (_, records) => {
  expect(await forBuild(scratchFile("a.warc", Buffer.concat(records)))).toEqual({
    rows: [],
    problems: [expect.stringContaining("the files lack")],
  });
});

const CODINGS = [
  ["gzip", gzipSync],
  ["X-GZip", gzipSync],
  ["Deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["BR", brotliCompressSync],
  ["identity", Buffer.from],
];

test("a page comes back from any codings, wherever the file is cut", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...CODINGS), { maxLength: 2 }),
    fc.lorem({ maxCount: 99 }),
    fc.nat(400),
    async (codings, words, cut) => {
      const body = codings.reduce((bytes, [, pack]) => pack(bytes), Buffer.from(PAGE + words));
      const record = warcResponse(BEES, body, {
        headers: { "Content-Encoding": codings.map(([name]) => name).join(", ") || "none" },
      });
      expect(await pagesIn(record.subarray(0, cut), record.subarray(cut))).toEqual([
        { url: BEES, html: PAGE + words },
      ]);
    },
  );
  await fc.assert(property, SEEDED);
});

test("bytes that are no text are reported, whatever their coding is called", async () => {
  const codings = fc.constantFrom("gzip", "deflate", "br", "zstd", "compress", "none");
  const bytes = fc
    .lorem({ maxCount: 300, mode: "sentences" })
    .map((text) => deflateRawSync(gzipSync(PAGE + text)).reverse());
  const property = fc.asyncProperty(codings, bytes, async (coding, body) => {
    const record = warcResponse(BEES, body, { headers: { "Content-Encoding": coding } });
    expect(await pagesIn(record)).toEqual([{ url: BEES, problem: expect.any(String) }]);
  });
  await fc.assert(property, SEEDED);
});

test("an error page is reported, and a picture is no page", async () => {
  const picture = warcResponse(`${BEES}a.png`, "PNG", { headers: { "Content-Type": "image/png" } });
  expect(await pagesIn(picture, warcResponse(BEES, PAGE, { status: 404 }))).toEqual([
    { url: BEES, status: 404, problem: "the server answered 404" },
  ]);
});

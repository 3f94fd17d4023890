import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { buildFrom, curlieFolder, keywordsIn, LISTINGS, scratchFile } from "../../support/building.ts";
import { contentRdf, rdfOf } from "../../support/dumps.ts";

const rdf = contentRdf(LISTINGS);
const build = (content, name = "content.rdf.u8") => buildFrom([scratchFile(name, content)]);
const clean = async () => (await buildFrom([curlieFolder()])).manifest;

test.each([
  ["as it is", rdf],
  ["without <topic>", contentRdf(LISTINGS, { isOld: true })],
  ["with CRLF, a byte-order mark and empty lines", `\ufeff${rdf.replaceAll("\n", "\r\n\r\n")}`],
  ["on one line", rdf.replaceAll("\n", "")],
  ["with a bare ampersand", rdf.replace("&#38;", "&")],
  ["with an entity of HTML", rdf.replace("Knödel", "Kn&ouml;del")],
  ["with CDATA", rdf.replace("Gambit &#38; Mate", "<![CDATA[Gambit & Mate]]>")],
])("a dump %s gives the same index as Curlie's form of it", async (_, text) => {
  const index = await build(gzipSync(text), "content.rdf.u8.gz");
  expect(index.manifest).toEqual(await clean());
  expect(index.problems).toEqual([]);
});

test("the structure adds empty categories and their descriptions, but no aliases", async () => {
  const structure = rdfOf(`<Topic r:id=""><catid>1</catid></Topic><Topic r:id="Top"></Topic>
    <Topic r:id="Top/Games/Dice"><d:Title>Dice</d:Title><d:Description>&lt;p&gt;Rolling cubes</d:Description></Topic>
    <Alias r:id="Luck:Top/Games/Dice"><d:Title>Luck</d:Title><Target r:resource="Top/Games/Dice"/></Alias>`);
  const index = await buildFrom([
    scratchFile("content.rdf.u8", rdf),
    scratchFile("structure.rdf.u8", structure),
  ]);
  expect(keywordsIn(index, "Games/Dice").sort()).toEqual(["cubes", "dice", "rolling"]);
  expect(index.manifest.categories).toBe(11);
  expect(index.problems).toEqual([]);
});

test("bytes and characters that XML forbids are reported with their line, and skipped", async () => {
  const lineOf = (word) => rdf.slice(0, rdf.indexOf(word)).split("\n").length;
  const [before, after] = rdf
    .replace("Joseki", "Jo\x01seki")
    .replace("Spores", "Spo&#11;r&#xD800;e&#65535;s")
    .split("Braten");
  const index = await build(
    Buffer.concat([Buffer.from(`${before}Bra`), Buffer.of(0xff), Buffer.from(`ten${after}`)]),
  );
  expect(index.manifest).toEqual(await clean());
  expect(index.problems.map((problem) => problem.split(": ")[0])).toEqual(
    ["Joseki", "Spores", "Braten"].map((word) => `content.rdf.u8:${lineOf(word)}`),
  );
});

test("broken markup costs one listing", async () => {
  const index = await build(rdf.replace("Joseki", "</b> a < b"));
  expect(index.manifest.listings).toBe(4);
  expect(keywordsIn(index, "Science/Biology/Botany")).toContain("fronds");
  expect(index.problems).toEqual([
    expect.stringMatching(/u8:\d+: skipped <ExternalPage>: its XML is broken/),
  ]);
});

test("in an old dump, a broken topic's pages do not fall to the topic before", async () => {
  const index = await build(contentRdf(LISTINGS, { isOld: true }).replace('/Go">', "/Go>"));
  expect(keywordsIn(index, "Games/Board_Games/Chess")).not.toContain("joseki");
  expect(index.problems).toHaveLength(2);
});

test("a cut-off dump, or a file of another kind, stops the build", async () => {
  await expect(build(rdf.slice(0, -200))).rejects.toThrow(/cut off before <\/RDF>/);
  await expect(build(gzipSync(rdf).subarray(0, -30), "content.rdf.u8.gz")).rejects.toThrow(/cut off/);
  await expect(build("<html>Gone</html>")).rejects.toThrow(/not a DMOZ dump/);
});

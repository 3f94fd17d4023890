import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openBundle } from "../../lib/core/index/bundle.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { buildFrom, keywordsIn, LISTINGS, pathsOf, scratchFile, scratchFolder } from "../support/building.ts";
import { runClew } from "../support/command.ts";
import { curlieTables, packCurlie, writeCurlieFolder } from "../support/dumps.ts";

test("clew build takes its options, reports bad rows, and a failed build keeps the index", async () => {
  const tables = curlieTables(LISTINGS);
  tables["rdf-Top-c.tsv"] += "half a row\n";
  const archive = packCurlie(writeCurlieFolder(scratchFolder(), tables));
  const out = join(scratchFolder(), "new", "index");
  const flags =
    "--depth 2 --without World --adult --support 0.05 --local tf --tag-weights title=3 --date 2025".split(
      " ",
    );
  const exclude = scratchFile("sites.txt", "https://www.goban.example/\r\n");
  const built = await runClew("build", archive, "--out", out, "--exclude", exclude, ...flags);
  expect(built).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("6 categories and 5 listings as of 2025"),
  });
  expect(built.stderr).toMatch(/rdf-Top-c\.tsv:7: skipped a row.*skipped in 1 place/s);
  expect(built.stderr).toContain("100%");

  const index = await loadIndex(out);
  expect(index.manifest).toMatchObject({
    support: 0.05,
    weighting: { local: "tf", tagWeights: { title: 3 } },
  });
  expect(pathsOf(index)).toEqual([
    "Adult",
    "Adult/Shopping",
    "Games",
    "Games/Board_Games",
    "Science",
    "Science/Biology",
  ]);
  expect(keywordsIn(index, "Games/Board_Games")).not.toContain("joseki");

  writeFileSync(archive, readFileSync(archive).subarray(0, 200));
  expect(await runClew("build", archive, "--out", out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cut off"),
  });
  expect((await loadIndex(out)).manifest).toEqual(index.manifest);
  expect(
    (await openBundle(new File([readFileSync(join(out, "index.clew"))], "index.clew"))).manifest,
  ).toEqual(index.manifest);
});

test("a date that no calendar has is refused", async () => {
  const { stderr } = await runClew("build", "--date", "2026-02-31", "--out", scratchFolder());
  expect(stderr).toContain("It must be a year or a date");
});

test("without the corpus, it says what it needs", async () => {
  const { status, stderr } = await runClew("build", "no/corpus/train", "--out", scratchFolder());
  expect(status).toBe(1);
  expect(stderr).toMatch(/There is no no\/corpus\/train.*curlie-rdf-all\.tar\.gz.*train folder/s);
});

test("a number that is none is refused", async () => {
  const { status, stderr } = await runClew("build", "any", "--out", "any", "--support", "0,1");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/--support.*must be a number/)]);
});

test("the corpus's train folder is read without its held-out sites", async () => {
  const folder = scratchFolder();
  const write = (name, text) => writeFileSync(join(folder, name), gzipSync(text));
  const site = (url, more) => `${JSON.stringify({ url, categories: ["Games/Go"], ...more })}\n`;
  write(
    "listings.tsv.gz",
    "http://kept.example/\tGames/Go\teditor\nhttp://www.held.example/\tGames/Go\teditor\n",
  );
  await expect(buildFrom([folder])).rejects.toThrow(/lacks descriptions\.tsv\.gz, .*holdout\.txt/);
  write("descriptions.tsv.gz", "Games/Go\tjoseki\taligned\n");
  write("sites.jsonl.gz", `${site("http://held.example/", { title: "secret" })}{"url": 1}\n`);
  write("pages.jsonl.gz", site("http://kept.example/", { html: "<h1>tesuji</h1>" }));
  writeFileSync(join(folder, "holdout.txt"), "held.example\n");
  const index = await buildFrom([folder]);
  expect(keywordsIn(index, "Games/Go").sort()).toEqual(["joseki", "tesuji"]);
  expect(index.manifest).toMatchObject({ date: "2014", listings: 2 });
  expect(index.problems).toEqual([
    'sites.jsonl.gz:2: skipped a row: its "url" is missing or of the wrong type',
  ]);
});

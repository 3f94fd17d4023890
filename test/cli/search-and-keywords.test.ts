import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeIndex } from "../../lib/node/build/write-index.ts";
import { jsonLinesOf, pipeToClew } from "../support/command.ts";
import { smallIndexFiles } from "../support/small-index.ts";

const scratch = mkdtempSync(join(tmpdir(), "clew-browse-"));
const folder = join(scratch, "index");
beforeAll(async () => writeIndex(await smallIndexFiles(), folder));
afterAll(() => rmSync(scratch, { recursive: true }));

const clew = (...args) => pipeToClew([...args, "--index", folder]);

test("clew search prints paths with their size and matching keywords", () => {
  expect(clew("search", "go", "joseki").stdout).toMatch(
    /^Games\/Board_Games\/Go {2}\(1 site; keywords: joseki\)\n/,
  );
});

test("clew search --json keeps to a branch and a limit", () => {
  expect(jsonLinesOf(clew("search", "--json", "--limit", "1", "--within", "Top/Arts/", "chess"))).toEqual([
    { path: "Arts/Theatre/Musicals/C/Chess", sites: 1, keywords: [] },
  ]);
});

test("clew keywords prints bars, size, examples and subcategories", () => {
  const { stdout } = clew("keywords", "Games/Board Games/Chess");
  for (const part of ["3 sites, of which 2 listed here", /█+ +gambit/, "knights.example", "Clubs (1)"]) {
    expect(stdout).toMatch(part);
  }
});

test("clew keywords --json takes a Curlie address", () => {
  expect(jsonLinesOf(clew("keywords", "--json", "https://curlie.org/de/Wissen"))).toMatchObject([
    { path: "World/Deutsch/Wissen", sites: 1, examples: ["lesen.example"] },
  ]);
});

test("clew keywords --all prints a line for each category of a branch", () => {
  const lines = jsonLinesOf(clew("keywords", "--all", "--limit", "1", "Home"));
  expect(lines.map(({ path }) => path)).toEqual(["Home", "Home/Cooking", "Home/Cooking/Recipe_Collections"]);
  expect(lines[1].keywords).toEqual([{ word: expect.any(String), weight: expect.any(Number) }]);
});

test.each([
  [["keywords", "Games/Chess"], /no category "Games\/Chess". Did you mean:\n {2}Games\/Board_Games\/Chess\n/],
  [["search", "--limit", "0", "chess"], /whole number/],
])("clew %j fails with the cause", (args, message) => {
  expect(clew(...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

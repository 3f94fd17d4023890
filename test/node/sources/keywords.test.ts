import { expect, test } from "vitest";
import { buildFrom, curlieFolder, keywordsIn, scratchFile } from "../../support/building.ts";

const GO = "Games/Board_Games/Go";

test("a file of keywords adds to a category's words, and neither to its sites nor to the index's date", async () => {
  const file = scratchFile("my-keywords.tsv", `${GO}\tbaduk weiqi komi\r\nScience/Biology/Botany\r\n`);
  const [plain, index] = [await buildFrom([curlieFolder()]), await buildFrom([curlieFolder(), file])];
  expect(keywordsIn(index, GO)).toEqual(expect.arrayContaining(["baduk", "weiqi"]));
  expect(index.tree.sites).toEqual(plain.tree.sites);
  expect(index.manifest.date).toBe(plain.manifest.date);
  expect(index.problems).toEqual(["my-keywords.tsv:2: skipped a row: it has no words after a tab"]);
});

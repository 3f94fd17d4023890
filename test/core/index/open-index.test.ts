import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classifyPage } from "../../../lib/core/classify/classify.ts";
import { pageOf } from "../../../lib/core/classify/subject.ts";
import { fitsModel, fitToModel, openIndex } from "../../../lib/core/index/open-index.ts";
import { idOfModel } from "../../../lib/core/model/model.ts";
import { writeIndex } from "../../../lib/node/build/write-index.ts";
import { indexFilesIn, loadIndex, modelFilesIn } from "../../../lib/node/files/index-folder.ts";
import { classify } from "../../../lib/odp/report/report.ts";
import { ODP_RULES } from "../../../lib/odp/rules.ts";
import { scratchFolder } from "../../support/building.ts";
import { inFormat1, OLD_ANSWERS, OLD_INDEX, OLD_MODEL } from "../../support/format-1.ts";
import { smallIndex } from "../../support/index-file.ts";

const model = await modelFilesIn();
const fresh = await smallIndex("Games/Board_Games/Chess");
const answersOf = (index) => Promise.all(OLD_ANSWERS.map(({ subject }) => classify(index, subject)));
const freshAnswers = await answersOf(await openIndex(fresh, model, ODP_RULES));

async function folderOf(files) {
  const folder = scratchFolder();
  await writeIndex(files, folder);
  return folder;
}

test("a built index names its model, and has no copy of the word vectors", () => {
  expect(fresh.manifest.model).toBe(idOfModel(model.manifest));
  expect(Object.keys(fresh.manifest.sections)).not.toContain("word-vectors");
});

describe("an index of format 1", () => {
  test("gives the answers that it gave, as a file and as a folder", async () => {
    for (const files of [OLD_INDEX, await indexFilesIn(await folderOf(OLD_INDEX))]) {
      const index = await openIndex(files, OLD_MODEL, ODP_RULES);
      expect(index.manifest).toEqual(OLD_INDEX.manifest);
      // A listing now sways a report, so the old answers are those by content alone.
      for (const { subject, report } of OLD_ANSWERS) {
        const { listedIn } = await classify(index, subject);
        expect({ ...classifyPage(index, pageOf(subject), subject), listedIn }).toMatchObject(report);
      }
    }
  });

  test("keeps its category vectors if its word vectors are the shipped model's", async () => {
    const index = await loadIndex(await folderOf(await inFormat1(fresh, model)));
    expect(index.manifest.format).toBe(1);
    expect(await answersOf(index)).toEqual(freshAnswers);
  });

  test("loses its word vectors when another is built in its folder", async () => {
    const folder = await folderOf(OLD_INDEX);
    await writeIndex(fresh, folder);
    expect(readdirSync(folder)).not.toContain("word-vectors.bin");
  });
});

describe("an index whose category vectors another model made", async () => {
  const stale = await fitToModel(fresh, OLD_MODEL, ODP_RULES);

  test("would give other answers with them", async () => {
    const manifest = { ...stale.manifest, model: fresh.manifest.model };
    expect(fitsModel(stale.manifest, model)).toBe(false);
    expect(await answersOf(await openIndex({ ...stale, manifest }, model, ODP_RULES))).not.toEqual(
      freshAnswers,
    );
  });

  test.each([
    [1, () => inFormat1(stale, OLD_MODEL)],
    [2, () => stale],
  ])("becomes a freshly built one, from format %i", async (_, filesOf) => {
    const index = await loadIndex(await folderOf(await filesOf()));
    expect(index.manifest).toEqual(fresh.manifest);
    expect(await answersOf(index)).toEqual(freshAnswers);
  });
});

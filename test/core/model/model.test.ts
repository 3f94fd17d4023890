import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { fitsModel, openIndex } from "../../../lib/core/index/open-index.ts";
import { openModel, parseModelManifest } from "../../../lib/core/model/model.ts";
import { packSection } from "../../../lib/core/packed/section.ts";
import { verifySection, withSection } from "../../../lib/core/packed/section-files.ts";
import { indexFilesIn, modelFilesIn, SHIPPED_INDEX } from "../../../lib/node/files/index-folder.ts";
import { classify } from "../../../lib/odp/report/report.ts";
import { ODP_RULES } from "../../../lib/odp/rules.ts";
import { scratchFolder } from "../../support/building.ts";
import { OLD_ANSWERS, OLD_INDEX, OLD_MODEL } from "../../support/format-1.ts";

const shipped = await modelFilesIn();

test("the shipped model matches its checksums, and made the shipped index's category vectors", async () => {
  const { manifest, read } = shipped;
  for (const name of Object.keys(manifest.sections))
    await verifySection(manifest, name, await read(name), "model");
  expect(fitsModel((await indexFilesIn(SHIPPED_INDEX)).manifest, shipped)).toBe(true);
});

test("the npm package carries the model", () => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).files).toContain("assets/model");
});

test("a model that is missing, damaged or fitted on other features is refused with the cause", async () => {
  const { manifest } = shipped;
  const parse = (change) => () => parseModelManifest(JSON.stringify({ ...manifest, ...change }));
  const features = manifest.ranker.features.with(0, "isNew");
  expect(parse({ ranker: { ...manifest.ranker, features } })).toThrow(/at "ranker.features"/);
  expect(parse({ tokeniser: "other" })).toThrow(/at "tokeniser"/);
  expect(parse({ sections: {} })).toThrow(/at "sections"/);
  expect(() => parseModelManifest("<html>")).toThrow(/model.json cannot be read/);
  await expect(modelFilesIn(scratchFolder())).rejects.toThrow(/not a whole Clew model.*model\.json/);
  const cutOff = { manifest, read: async (name) => (await shipped.read(name)).subarray(0, 999) };
  await expect(openModel(cutOff)).rejects.toThrow(/model's "word-vectors" section is damaged or cut off/);
});

test("a further section is read once, on first use, and outdates no index", async () => {
  const files = await withSection(OLD_MODEL, "places", packSection({ ids: Uint8Array.of(7) }));
  const read = vi.fn(files.read);
  const model = await openModel({ ...files, read });
  expect(read.mock.calls).toEqual([["word-vectors"]]);
  await model.optional("places");
  expect((await model.optional("places")).array("ids", "u8")).toEqual(Uint8Array.of(7));
  expect(await model.optional("absent")).toBeUndefined();
  expect(read.mock.calls).toEqual([["word-vectors"], ["places"]]);
  expect(fitsModel(OLD_INDEX.manifest, files)).toBe(true);
});

test("the temperatures and thresholds are the model's", async () => {
  const [{ subject, report }] = OLD_ANSWERS;
  const { calibration } = OLD_MODEL.manifest;
  const classifyWith = async (change) => {
    const manifest = { ...OLD_MODEL.manifest, calibration: { ...calibration, ...change } };
    return classify(await openIndex(OLD_INDEX, { ...OLD_MODEL, manifest }, ODP_RULES), subject);
  };
  const unsure = await classifyWith({ temperatures: { levelTwo: 5, deeper: 5, context: 1 } });
  expect(unsure.suggestions[0].confidence).toBeLessThan(report.suggestions[0].confidence);
  const strict = await classifyWith({ thresholds: { toLevelTwo: 1, deeper: 1 } });
  expect(report.answer).not.toBeNull();
  expect(strict).toMatchObject({ ...report, answer: null });
});

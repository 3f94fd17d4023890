import { afterAll, beforeAll, expect, test } from "vitest";
import { packBundle } from "../../../../lib/core/index/bundle.ts";
import { fitToModel } from "../../../../lib/core/index/open-index.ts";
import { modelFilesIn } from "../../../../lib/node/files/index-folder.ts";
import { ODP_RULES } from "../../../../lib/odp/rules.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { inFormat1, OLD_MODEL } from "../../../support/format-1.ts";
import { loadIndexFile, smallIndex } from "../../../support/index-file.ts";
import { onSections, onTable, packagedSections, storedSections } from "../../../support/index-store.ts";
import { CHESS } from "../../../support/pages.ts";
import { textOf } from "../../../support/views.ts";

const fresh = await smallIndex("Games/Royal_Game");
const stale = await inFormat1(await fitToModel(fresh, OLD_MODEL, ODP_RULES), OLD_MODEL);

let clew: ChromiumSession;
let freshAnswer: string;

const answer = async () => textOf(await clew.click(await clew.visit("https://a.example/", CHESS)), "main");
const storedManifest = async () => JSON.parse(await onTable(clew, "loaded", 'get("loaded")', ".manifest"));
const load = async (files) =>
  expect(await loadIndexFile(clew, "mine.clew", await packBundle(files))).toBe("Loaded mine.clew.");

/** Leaves the rows that an earlier Clew left. The shipped sections and the fresh index's are there already. */
async function storeAsLoaded({ manifest, read }) {
  for (const [name, { sha256 }] of Object.entries(manifest.sections)) {
    if (sha256 === packagedSections(clew)[name] || sha256 === fresh.manifest.sections[name]?.sha256) continue;
    await onSections(clew, `put(new Blob([new Uint8Array([${[...(await read(name))]}])]), "${sha256}")`);
  }
  const row = { fileName: "mine.clew", manifest: JSON.stringify(manifest) };
  await onTable(clew, "loaded", `put(${JSON.stringify(row)}, "loaded")`);
}

async function becomesFresh() {
  const checksums = Object.values(fresh.manifest.sections).map(({ sha256 }) => sha256);
  await expect.poll(storedManifest).toEqual(fresh.manifest);
  await expect
    .poll(() => storedSections(clew))
    .toEqual([...Object.values(packagedSections(clew)), ...checksums].sort());
}

beforeAll(async () => {
  clew = await startChromium();
  await load(fresh);
  freshAnswer = await answer();
  expect(freshAnswer).toMatch(/Royal Game.*\d+%/s);
});
afterAll(() => clew?.close());

test("an installed index of format 1 with the shipped word vectors is used as it is", async () => {
  const old = await inFormat1(fresh, await modelFilesIn());
  await storeAsLoaded(old);
  await clew.update();
  expect(await answer()).toBe(freshAnswer);
  expect(await storedManifest()).toEqual(old.manifest);
});

test("an update makes and stores the category vectors of another model's index, with no click", async () => {
  await storeAsLoaded(stale);
  await clew.update();
  await becomesFresh();
  expect(await answer()).toBe(freshAnswer);
});

test("a click that comes first gets the new model's answer, and the vectors are stored then", async () => {
  await storeAsLoaded(stale);
  await clew.stopWorker();
  expect(await answer()).toBe(freshAnswer);
  await becomesFresh();
});

test("so are those of a file that another model made", async () => {
  await load(stale);
  expect(await answer()).toBe(freshAnswer);
  await becomesFresh();
});

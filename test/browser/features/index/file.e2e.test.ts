import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { packBundle } from "../../../../lib/core/index/bundle.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { chooseIndexFile, loadIndexFile, smallIndex } from "../../../support/index-file.ts";
import { onSections, packagedSections, storedSections } from "../../../support/index-store.ts";
import { CHESS } from "../../../support/pages.ts";
import { accessibilityFaults, pathsIn, textOf } from "../../../support/views.ts";

const OWN = "Games/Royal_Game";
const index = await smallIndex(OWN);
const bundle = await packBundle(index);
const other = await smallIndex("Games/Kings_and_Pawns/Openings");

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());
beforeEach(async () => expect(await loadIndexFile(clew, "mine.clew", bundle)).toBe("Loaded mine.clew."));

const clickOnChess = async () => clew.click(await clew.visit("https://a.example/", CHESS));
const best = async () => (await pathsIn(await clickOnChess()))[0];

test("the tab shows the loaded index, and can return to the shipped one", async () => {
  expect(await best()).toBe(OWN);
  const tab = await clew.open("index");
  await tab.waitForSelector("[data-index=loaded]");
  expect(await textOf(tab, "[data-index]")).toMatch(/mine\.clew.*2026-03-01/);
  expect(await accessibilityFaults(tab)).toEqual([]);

  await tab.click("::-p-text(Return to the shipped index)");
  await tab.waitForSelector("[data-index=shipped]");
  expect(await best()).toMatch(/Chess/);
  expect(await storedSections(clew)).toEqual(Object.values(packagedSections(clew)).sort());
});

test("a loaded index survives a stopped worker, an update and a restart", async () => {
  await clew.stopWorker();
  expect(await best()).toBe(OWN);
  await clew.update();
  expect(await best()).toBe(OWN);
  await clew.restart();
  expect(await best()).toBe(OWN);
});

test("bad files are refused by name, and the index in use keeps working", async () => {
  const whole = await packBundle(other);
  const bad = {
    "cut.clew": [whole.slice(0, -9), /cut off/],
    "damaged.clew": [new Blob([whole.slice(0, -9), "123456789"]), /damaged/],
    "newer.clew": [
      await packBundle({ ...other, manifest: { ...other.manifest, format: 99 } }),
      /Update Clew/,
    ],
    "page.clew": [new Blob([CHESS]), /not a Clew index/],
    "empty.clew": [new Blob([]), /not a Clew index/],
  };
  for (const [name, [content, cause]] of Object.entries(bad)) {
    const outcome = await loadIndexFile(clew, name, content);
    expect(outcome).toContain(`Cannot load ${name}.`);
    expect(outcome).toMatch(cause);
  }
  expect(await best()).toBe(OWN);
});

test("loading shows progress, and if the worker is killed half way, the earlier index stays", async () => {
  // The file's first section is stored, and its second never is.
  await (await clew.worker()).evaluate(`{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      Blob.prototype.arrayBuffer = Response.prototype.arrayBuffer = () => new Promise(() => {});
      return put.apply(this, row);
    };
  }`);
  const tab = await clew.open("index");
  await chooseIndexFile(clew, tab, "other.clew", await packBundle(other));
  await tab.waitForFunction(() => document.querySelector("progress")?.value > 0.5);
  await clew.stopWorker();
  await tab.waitForSelector("::-p-text(Loading other.clew was interrupted)");
  expect(await best()).toBe(OWN);
});

test("a loaded index that rots in storage is set aside, and the popup says so", async () => {
  const bytes = [...(await index.read("listings"))];
  bytes[bytes.length - 1] ^= 1;
  await onSections(
    clew,
    `put(new Blob([new Uint8Array([${bytes}])]), "${index.manifest.sections.listings.sha256}")`,
  );
  await clew.restart();
  await expect.poll(best).toMatch(/Chess/);
  expect(await textOf(await clickOnChess(), ".answer")).toMatch(/mine\.clew must be loaded again.*damaged/);
});

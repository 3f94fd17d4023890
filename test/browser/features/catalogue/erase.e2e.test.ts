import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { importFile, treeIn } from "../../../support/catalogue-tab.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { readCatalogue } from "../../../support/gathering.ts";
import { packagedSections, storedSections } from "../../../support/index-store.ts";
import { ask } from "../../../support/messages.ts";
import { ADDRESS, PRIVATE_WORDS, privateExport } from "../../../support/private-data.ts";
import { filesHolding } from "../../../support/profile-search.ts";
import { copied } from "../../../support/spare.ts";
import { changeTable } from "../../../support/user-database.ts";
import { clickButton, textOf } from "../../../support/views.ts";

const FOLDING = { name: "catalogue:folding", value: { depth: 3, fewest: 2 } };

let clew: ChromiumSession;
let tab: Page;
beforeEach(async () => {
  clew = await startChromium();
  tab = await clew.open("catalogue");
  await ask(tab, FOLDING.name, FOLDING.value);
  await importFile(clew, tab, "private.json", privateExport());
  await copied(clew);
  await expect.poll(() => storedSections(clew)).toEqual(shippedSections());
  await tab.bringToFront();
});
afterEach(() => clew?.close());

const shippedSections = () => Object.values(packagedSections(clew)).sort();
const traces = () => filesHolding(clew, ...PRIVATE_WORDS);

function expectAllOnDisk() {
  for (const word of PRIVATE_WORDS) {
    expect(filesHolding(clew, word), word).toEqual(
      expect.arrayContaining([expect.stringContaining("IndexedDB"), expect.stringContaining("CacheStorage")]),
    );
  }
}

test("Erase all leaves nothing in the profile's files, and keeps the settings and the index", async () => {
  // A restart moves the rows from LevelDB's log to its compressed tables.
  await clew.restart();
  tab = await clew.open("catalogue");
  expectAllOnDisk();
  await clickButton(tab, "Erase all…");
  await clickButton(tab, "Erase everything");
  await tab.waitForSelector(".outcome::-p-text(Erased)");
  expect(traces()).toEqual([]);
  expect(await textOf(tab, ".notices")).not.toContain("emptied");
  expect(await storedSections(clew)).toEqual(shippedSections());

  await clew.restart({ kill: true });
  expect(await readCatalogue(clew, "settings")).toContainEqual(FOLDING);
  expect(await readCatalogue(clew, "links")).toEqual([]);
  expect(traces()).toEqual([]);
});

test("Forget leaves only the site's name, and all else as it was, even what is added meanwhile", async () => {
  expectAllOnDisk();
  await ask(tab, "catalogue:edit", { keys: ["other.example/7"], edit: { kind: "delete" } });
  const others = (await readCatalogue(clew)).filter(({ key }) => key.startsWith("other"));
  await tab.bringToFront();
  let isForgotten = false;
  const forgetting = ask(tab, "catalogue:forget", "zz-private.example").then(() => {
    isForgotten = true;
  });
  const added = [];
  while (!isForgotten) {
    added.push(`Added/${added.length}`);
    const part = { links: [], extras: [], deleted: [], corrections: [], ownCategories: added.slice(-1) };
    expect(await ask(tab, "catalogue:import", { part })).toEqual([]);
  }
  await forgetting;
  expect(traces()).toEqual([]);
  expect(await readCatalogue(clew)).toEqual(others);
  expect(await readCatalogue(clew, "ownCategories")).toHaveLength(added.length);
  expect(await readCatalogue(clew, "settings")).toContainEqual({
    name: "gather:excluded",
    value: ["zz-private.example"],
  });
  await tab.bringToFront();
  await clickButton(tab, "Undo");
  await expect.poll(() => treeIn(tab)).toContain("All links 300");
});

const stickAfterDeleting = (count) => `const { deleteDatabase } = IDBFactory.prototype;
  let deletions = 0;
  IDBFactory.prototype.deleteDatabase = function (name) {
    globalThis.isStuck = ++deletions > ${count};
    return isStuck ? {} : deleteDatabase.call(this, name);
  }`;
const STICK_AMID_REFILL = `const { match } = Cache.prototype;
  let reads = 0;
  Cache.prototype.match = async function (address) {
    globalThis.isStuck = (await caches.has("emptied-on-purpose")) && ++reads > 3;
    return isStuck ? new Promise(() => {}) : match.call(this, address);
  }`;
const STICK_AMID_COPY = "Cache.prototype.put = () => new Promise(() => { globalThis.isStuck = true; })";

test.each([
  ["forget", "with only the rows deleted", stickAfterDeleting(0), 300],
  ["erase", "with the database deleted", stickAfterDeleting(2), 0],
  ["forget", "before the copy is made", STICK_AMID_COPY, 300],
  ["forget", "with the database half filled", STICK_AMID_REFILL, 300],
])("a browser killed amid %s, %s, finishes it and loses nothing else", async (action, _, stick, links) => {
  const worker = await clew.worker();
  await worker.evaluate(`{ ${stick} }`);
  ask(tab, `catalogue:${action}`, "zz-private.example").catch(() => {});
  await expect.poll(() => worker.evaluate("globalThis.isStuck")).toBe(true);
  await clew.restart({ kill: true });
  await expect.poll(traces).toEqual([]);
  // The worker answers once it has finished.
  await ask(await clew.open("catalogue"), "catalogue:undo");
  expect(await readCatalogue(clew)).toHaveLength(links);
  expect(await readCatalogue(clew, "notices")).toEqual([]);
  expect(await readCatalogue(clew, "settings")).toContainEqual(FOLDING);
  expect(await storedSections(clew)).toEqual(shippedSections());
});

test("what an upgrade removed leaves the files and the old spare copy when the worker starts", async () => {
  const [, [name, texts]] = Object.entries(
    JSON.parse(readFileSync("test/fixtures/catalogue/spare-v1.json", "utf8")),
  );
  await tab.evaluate(
    async (name, texts) => {
      const cache = await caches.open(name);
      for (const [address, text] of Object.entries(texts)) await cache.put(address, new Response(text));
    },
    name,
    { ...texts, "https://clew.invalid/links/1": privateExport() },
  );
  await changeTable(tab, "links", `delete(IDBKeyRange.lowerBound("zz"))`);
  await changeTable(tab, "settings", `put({ name: "needs-wipe", value: true })`);
  const removed = PRIVATE_WORDS.filter((word) => word !== ADDRESS);
  expect(filesHolding(clew, ...removed)).not.toEqual([]);
  await clew.stopWorker();
  await ask(tab, FOLDING.name, FOLDING.value);
  expect(filesHolding(clew, ...removed)).toEqual([]);
  expect(await readCatalogue(clew)).toHaveLength(300);
  expect(await readCatalogue(clew, "settings")).not.toContainEqual({ name: "needs-wipe", value: true });
});

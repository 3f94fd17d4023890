import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { exportOf, importFile } from "../catalogue/tab.ts";
import { type ChromiumSession, startChromium } from "../support/chromium.ts";
import { readCatalogue } from "../support/gathering.ts";
import { damageDatabases } from "../support/index-store.ts";
import { clickButton, textOf } from "../support/views.ts";

let clew: ChromiumSession;
beforeEach(async () => {
  clew = await startChromium();
});
afterEach(() => clew?.close());

/** The texts of the catalogue's spare copies that are whole. */
const sparesIn = (tab) =>
  tab.evaluate(async () => {
    const texts = [];
    for (const name of await caches.keys()) {
      const parts = await (await caches.open(name)).matchAll();
      if (await caches.match("https://clew.invalid/decisions", { cacheName: name }))
        texts.push((await Promise.all(parts.map((part) => part.text()))).join());
    }
    return texts;
  });

test("database files that are damaged on disk lose nothing: the spare copy is put back", async () => {
  const tab = await clew.open("catalogue");
  await importFile(clew, tab, "many.json", exportOf("many"));
  await importFile(clew, tab, "backup.json", readFileSync("test/fixtures/catalogue/export-v1.json", "utf8"));
  await expect.poll(() => sparesIn(tab)).toEqual([expect.stringContaining("gambits.example")]);
  const everything = async () => {
    const rows = [];
    for (const table of ["links", "deletions", "corrections", "ownCategories"])
      rows.push(await readCatalogue(clew, table));
    return rows;
  };
  const before = await everything();
  expect(before.map(({ length }) => length)).not.toContain(0);

  await damageDatabases(clew);
  await (await clew.opened("#catalogue")).waitForSelector(".notice::-p-text(has put back its spare copy)");
  expect(await everything()).toEqual(before);
});

test("erasing everything takes the spare copy with it at once", async () => {
  const tab = await clew.open("catalogue");
  await importFile(clew, tab, "private.json", exportOf("private"));
  await expect.poll(() => sparesIn(tab)).toEqual([expect.stringContaining("private.example")]);
  await clickButton(tab, "Erase all…");
  await clickButton(tab, "Erase everything");
  await tab.waitForSelector(".outcome::-p-text(Erased)");
  expect((await sparesIn(tab)).join()).not.toContain("private.example");
});

/** Imports a site's links, and waits until the copy has the last of them. */
async function importAndCopy(name, length) {
  const tab = await clew.open("catalogue");
  await importFile(clew, tab, `${name}.json`, exportOf(name, length));
  await expect.poll(() => sparesIn(tab)).toEqual([expect.stringContaining(`${name}.example/${length - 1}"`)]);
  return tab;
}

async function lossNotice() {
  const tab = await clew.opened("#catalogue");
  await tab.waitForSelector(".notice.warning");
  return textOf(tab, ".notice.warning");
}

test("a large first import is copied, and a link deleted since then does not come back", async () => {
  const empty = await clew.open("catalogue");
  await expect.poll(() => sparesIn(empty)).toHaveLength(1);
  await empty.close();
  const tab = await importAndCopy("large", 2500);
  const [copy] = await sparesIn(tab);
  await tab.locator(".link > input").click();
  await clickButton(tab, "Delete");
  await expect.poll(() => sparesIn(tab)).not.toEqual([copy]);

  await damageDatabases(clew);
  expect(await lossNotice()).toContain("has put back its spare copy");
  expect(await readCatalogue(clew, "links")).toHaveLength(2499);
});

test("a damaged part of the copy costs only its own links", async () => {
  const tab = await importAndCopy("many", 520);
  await tab.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    await cache.put("https://clew.invalid/links/0", new Response("rubbish"));
  });
  await damageDatabases(clew);
  expect(await lossNotice()).toContain("Import your last export.");
  expect(await readCatalogue(clew, "links")).toHaveLength(320);
});

test("a copy that a full disk cannot take back is kept, and put back once there is room", async () => {
  const tab = await importAndCopy("many", 520);
  const copies = await sparesIn(tab);
  const worker = await clew.worker();
  await worker.evaluate(async () => {
    const { put } = IDBObjectStore.prototype;
    globalThis.isFull = true;
    IDBObjectStore.prototype.put = function (row, ...rest) {
      if (globalThis.isFull && row.url?.includes("many.example"))
        throw new DOMException("", "QuotaExceededError");
      return put.call(this, row, ...rest);
    };
    await new Promise((resolve) =>
      Object.assign(indexedDB.deleteDatabase("clew-user"), { onsuccess: resolve }),
    );
  });
  const forget = () =>
    tab.evaluate(() =>
      chrome.runtime.sendMessage({ type: "catalogue:forget", timestamp: 0, data: "other.example" }),
    );
  expect((await forget()).err.message).toContain("The disk is full");
  expect(await sparesIn(tab)).toEqual(copies);

  await worker.evaluate("isFull = false");
  await forget();
  expect(await readCatalogue(clew, "links")).toHaveLength(520);
});

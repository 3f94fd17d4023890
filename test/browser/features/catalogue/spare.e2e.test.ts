import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { exportOf, importFile, treeIn } from "../../../support/catalogue-tab.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { gatherEverywhere, readCatalogue } from "../../../support/gathering.ts";
import { damageDatabases } from "../../../support/index-store.ts";
import { ask } from "../../../support/messages.ts";
import { copied, spareText } from "../../../support/spare.ts";
import { textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeEach(async () => {
  clew = await startChromium({ grant: ["*://*/*"] });
});
afterEach(() => clew?.close());

const fixture = (name) => readFileSync(`test/fixtures/catalogue/${name}`, "utf8");

async function importAndCopy(name, length) {
  const tab = await clew.open("catalogue");
  await importFile(clew, tab, `${name}.json`, exportOf(name, length));
  await copied(clew);
  return tab;
}

async function lossNotice(text) {
  const tab = await clew.opened("#catalogue");
  await tab.waitForSelector(`.notice.warning::-p-text(${text})`);
  return textOf(tab, ".notice.warning");
}

test("database files that are damaged on disk lose nothing, and gathering goes on as it was set", async () => {
  await gatherEverywhere(clew);
  await importFile(clew, await clew.open("catalogue"), "backup.json", fixture("export-v1.json"));
  await importAndCopy("many", 520);
  const everything = async () => {
    const rows = [];
    for (const table of ["links", "pages", "deletions", "corrections", "ownCategories", "settings"])
      rows.push(await readCatalogue(clew, table));
    return rows;
  };
  const before = await everything();
  expect(before.map(({ length }) => length)).not.toContain(0);

  await damageDatabases(clew);
  expect(await lossNotice("has put back its spare copy")).not.toContain("settings were lost");
  expect(await everything()).toEqual(before);
  const tab = await clew.open("gather");
  await tab.waitForSelector("[name=everywhere]:checked");
  await expect
    .poll(() => tab.evaluate("chrome.scripting.getRegisteredContentScripts()"))
    .toMatchObject([{ matches: ["*://*/*"] }]);
});

test("a large catalogue's copy catches up with changes made just before the browser was killed", async () => {
  const tab = await importAndCopy("large", 2500);
  await (await clew.worker()).evaluate("Cache.prototype.put = () => new Promise(() => {})");
  await ask(tab, "catalogue:edit", { keys: ["large.example/7"], edit: { kind: "delete" } });
  await importFile(clew, tab, "late.json", exportOf("late", 3));
  expect(await spareText(tab)).not.toContain("late.example");
  await clew.restart({ kill: true });
  await copied(clew);

  await damageDatabases(clew);
  await lossNotice("has put back its spare copy");
  await expect.poll(async () => treeIn(await clew.opened("#catalogue"))).toContain("All links 2,502");
});

test("a copy with a damaged part is not called whole", async () => {
  const tab = await importAndCopy("many", 1000);
  const lost = await tab.evaluate(async () => {
    const cache = await caches.open("spare");
    const [{ address }] = (await (await cache.match("https://clew.invalid/manifest")).json()).tables.links;
    const { rows } = await (await cache.match(address)).json();
    await cache.put(address, new Response("rubbish"));
    return rows.length;
  });
  await damageDatabases(clew);
  expect(await lossNotice("only part of its spare copy")).toContain("Import your last export.");
  expect(await readCatalogue(clew, "links")).toHaveLength(1000 - lost);
});

test("a spare copy of version 1 is put back, and then gives way to a new one", async () => {
  const tab = await importAndCopy("none", 1);
  await tab.evaluate(
    async (stored) => {
      await caches.delete("spare");
      for (const [name, texts] of Object.entries(stored)) {
        const cache = await caches.open(name);
        for (const [address, text] of Object.entries(texts)) await cache.put(address, new Response(text));
      }
    },
    JSON.parse(fixture("spare-v1.json")),
  );
  await damageDatabases(clew);
  expect(await lossNotice("has put back its spare copy")).toContain("settings were lost");
  expect(await readCatalogue(clew)).toHaveLength(JSON.parse(fixture("export-v1.json")).links.length);
  const after = await clew.opened("#catalogue");
  await expect.poll(() => after.evaluate("caches.keys()")).toEqual(["has-database", "spare"]);
  expect(await spareText(after)).toContain("gambits.example");
});

test("a copy that a full disk cannot take back is kept, and put back once there is room", async () => {
  const tab = await importAndCopy("many", 520);
  const copies = await spareText(tab);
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
  const forget = () => ask(tab, "catalogue:forget", "other.example");
  await expect(forget()).rejects.toThrow("The disk is full");
  // The copy would overwrite a change made before it is back.
  await expect(ask(tab, "catalogue:folding", {})).rejects.toThrow("The disk is full");
  expect(await spareText(tab)).toEqual(copies);

  await worker.evaluate("isFull = false");
  await forget();
  expect(await readCatalogue(clew, "links")).toHaveLength(520);
});

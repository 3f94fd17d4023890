import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packBundle } from "../../../../lib/core/index/bundle.ts";
import { startChromium } from "../../../support/chromium.ts";
import { loadIndexFile, shipIndex, smallIndex } from "../../../support/index-file.ts";
import {
  beforeWorker,
  damageDatabases,
  onSections,
  onTable,
  packagedSections,
  storedSections,
} from "../../../support/index-store.ts";
import { CHESS } from "../../../support/pages.ts";
import { pathsIn, textOf } from "../../../support/views.ts";

/** Once in a profile, the install hangs at the keywords. */
const STALL = beforeWorker(`
  const realFetch = fetch;
  self.fetch = async (url) => {
    if (url.endsWith("keywords.bin") && !(await caches.has("stalled"))) {
      await caches.open("stalled");
      await new Promise(() => {});
    }
    return realFetch(url);
  };`);

/** The table of each row that is read, and the size of each blob. */
const NOTE_READS = beforeWorker(`
  self.reads = [];
  for (const [type, method, note] of [[IDBObjectStore, "get", "name"], [Blob, "arrayBuffer", "size"]]) {
    const real = type.prototype[method];
    type.prototype[method] = function (...given) {
      reads.push(this[note]);
      return real.apply(this, given);
    };
  }`);

async function start(options = {}) {
  const clew = await startChromium(options);
  onTestFinished(() => clew.close());
  return clew;
}

const bestFor = async (clew) =>
  (await pathsIn(await clew.click(await clew.visit("https://a.example/", CHESS))))[0];
const installed = (clew) =>
  expect.poll(() => storedSections(clew)).toEqual(Object.values(packagedSections(clew)).sort());
const stalled = (clew) =>
  expect.poll(async () => (await clew.worker()).evaluate(() => caches.has("stalled"))).toBe(true);

test("once installed, the index is read from the database", async () => {
  const clew = await start();
  await installed(clew);
  await clew.stopWorker();
  for (const name of Object.keys(packagedSections(clew)))
    writeFileSync(join(clew.extensionFolder, name === "word-vectors" ? "model" : "index", `${name}.bin`), "");
  expect(await bestFor(clew)).toMatch(/Chess/);
});

test("a stopped worker answers from a few blocks of postings, and the same when they are lost or damaged", async () => {
  const clew = await start({ alter: NOTE_READS });
  const { keywords } = packagedSections(clew);
  const onParts = (request, part = "") => onTable(clew, "keywordParts", request, part);
  const countParts = () => onParts("count()");
  const answer = async () => {
    await clew.stopWorker();
    return textOf(await clew.click(await clew.visit("https://a.example/", CHESS)), "main");
  };
  await installed(clew);
  await expect.poll(countParts).toBeGreaterThan(1000);
  const parts = await countParts();

  const fromParts = await answer();
  expect(fromParts).toMatch(/Chess/);
  // Corrections are looked up when the content has been classified.
  const reads = await (await clew.worker()).evaluate("reads.slice(0, reads.indexOf('corrections'))");
  expect(reads).not.toContain(await onSections(clew, `get("${keywords}")`, ".size"));
  expect(reads.filter((read) => read === "keywordParts").length).toSatisfy((n) => n > 1 && n < parts / 10);

  await onParts(`delete(IDBKeyRange.bound(["${keywords}", 1], ["${keywords}", Infinity]))`);
  expect(await answer()).toBe(fromParts);
  await onParts(`put(new Blob(["rubbish"]), ["${keywords}", "lexicon"])`);
  expect(await answer()).toBe(fromParts);
  await clew.update();
  await expect.poll(countParts).toBe(parts);
});

test("a click during the install is answered, and the install resumes after the worker is killed", async () => {
  const clew = await start({ alter: STALL });
  await stalled(clew);
  expect(await bestFor(clew)).toMatch(/Chess/);
  const { keywords: _, ...others } = packagedSections(clew);
  await expect.poll(() => storedSections(clew)).toEqual(Object.values(others).sort());

  await clew.stopWorker();
  // A resumed install must not need this again.
  writeFileSync(join(clew.extensionFolder, "index", "tree.bin"), "");
  expect(await bestFor(clew)).toMatch(/Chess/);
  await installed(clew);
});

test("the install resumes after the browser is killed", async () => {
  const clew = await start({ alter: STALL });
  await stalled(clew);
  await clew.restart({ kill: true });
  await installed(clew);
  expect(await bestFor(clew)).toMatch(/Chess/);
});

test.each([
  ["missing", `Object.defineProperty(self, "indexedDB", { value: undefined })`, "cannot store it"],
  [
    "full",
    `IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`,
    "storage is full",
  ],
])(
  "with IndexedDB %s, clicks are answered and loading an index says why it cannot",
  async (_, fault, cause) => {
    const clew = await start({ alter: beforeWorker(fault) });
    const outcome = await loadIndexFile(
      clew,
      "mine.clew",
      await packBundle(await smallIndex("Games/Royal_Game")),
    );
    expect(outcome).toMatch(new RegExp(`^Cannot load mine.clew.*${cause}`));
    expect(await bestFor(clew)).toMatch(/Chess/);
  },
);

test("a corrupt section is passed over and repaired", async () => {
  const clew = await start();
  await installed(clew);
  const { keywords } = packagedSections(clew);
  await onSections(clew, `put(new Blob(["rubbish"]), "${keywords}")`);
  await clew.stopWorker();
  expect(await bestFor(clew)).toMatch(/Chess/);
  await expect.poll(() => onSections(clew, `get("${keywords}")`, "?.size")).toBeGreaterThan(1000);
});

test("a database that is corrupt on disk is installed again, and the catalogue tells of the loss", async () => {
  const clew = await start();
  await installed(clew);
  await damageDatabases(clew);
  await (await clew.opened("#catalogue")).waitForSelector(".notice::-p-text(has emptied)");
  expect(await bestFor(clew)).toMatch(/Chess/);
  await installed(clew);

  await clew.restart();
  await installed(clew);
  expect(clew.browser.targets().filter((each) => each.url().endsWith("#catalogue"))).toEqual([]);
});

test("after an update, a tab that was open is classified by the new index, and the old one is gone", async () => {
  const clew = await start();
  const page = await clew.visit("https://a.example/", CHESS);
  expect((await pathsIn(await clew.click(page)))[0]).toMatch(/Chess/);
  await installed(clew);

  await shipIndex(clew, await smallIndex("Games/Royal_Game"));
  await clew.update();
  await installed(clew);
  expect((await pathsIn(await clew.click(page)))[0]).toBe("Games/Royal_Game");
  await expect.poll(() => onTable(clew, "keywordParts", "count()")).toBe(2);
});

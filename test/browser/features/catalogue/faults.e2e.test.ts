import { afterEach, beforeEach, expect, test } from "vitest";
import { chooseFile, exportOf, importFile, treeIn } from "../../../support/catalogue-tab.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { holdWriteOf } from "../../../support/gathering.ts";
import { clickButton, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeEach(async () => {
  clew = await startChromium();
});
afterEach(() => clew?.close());

const holds = (tab, count) =>
  expect.poll(() => treeIn(tab)).toContain(`All links ${count.toLocaleString("en")}`);

/** Starts an import, and returns when the worker is half way through writing its last part, where it stays. */
async function importUntilStuck(tab, name) {
  const isStuck = await holdWriteOf(clew, `${name}.example/510`);
  await chooseFile(clew, tab, `${name}.json`, exportOf(name));
  await expect.poll(isStuck).toBe(true);
}

test("a browser killed during an import says how far it came, and importing again finishes it", async () => {
  await importUntilStuck(await clew.open("catalogue"), "killed");
  await clew.restart({ kill: true });
  const tab = await clew.open("catalogue");
  await holds(tab, 500);
  expect(await textOf(tab, ".notices")).toContain(
    "The import of killed.json stopped after 500 of 520 links.",
  );
  await importFile(clew, tab, "killed.json", exportOf("killed"));
  await holds(tab, 520);
  expect(await textOf(tab, ".notices")).toBe("Imported 520 links from killed.json.");
});

test("an import goes on by itself when the worker is stopped", async () => {
  const tab = await clew.open("catalogue");
  await importUntilStuck(tab, "stopped");
  await clew.stopWorker();
  await tab.waitForSelector(".outcome::-p-text(Imported 520 links)");
  await holds(tab, 520);
});

test("on a full disk an import and a deletion say so, and nothing is lost", async () => {
  const tab = await clew.open("catalogue");
  await importFile(clew, tab, "earlier.json", exportOf("earlier"));
  await (await clew.worker()).evaluate(`IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  }`);
  expect(await importFile(clew, tab, "full.json", exportOf("full"))).toContain("The disk is full");
  await tab.reload();
  await tab.locator(".link > input").click();
  await clickButton(tab, "Delete");
  await tab.waitForSelector(".outcome::-p-text(The disk is full)");
  await tab.reload();
  await holds(tab, 520);
});

test.each([
  [
    "missing",
    'Object.defineProperty(globalThis, "indexedDB", { value: undefined })',
    /does not let Clew use its storage/,
  ],
  [
    "refused, as in Firefox's private windows",
    `Object.defineProperty(chrome.extension, "inIncognitoContext", { value: true });
    IDBFactory.prototype.open = () => { throw new DOMException("", "InvalidStateError"); }`,
    /Open this page in an ordinary window/,
  ],
  [
    "damaged",
    'IDBFactory.prototype.open = () => { throw new DOMException("", "UnknownError"); }',
    /cannot read or write/,
  ],
])("the catalogue says so when IndexedDB is %s", async (_, fault, message) => {
  const tab = await clew.newTab();
  await tab.evaluateOnNewDocument(fault);
  await tab.goto(`${clew.origin}/options.html#catalogue`);
  await tab.waitForSelector("[role=alert]");
  expect(await textOf(tab, "[role=alert]")).toMatch(message);
});

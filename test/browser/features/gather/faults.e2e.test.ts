import { afterAll, beforeAll, expect, test } from "vitest";
import { CHESS_LINKS, linksPage } from "../../../core/theseus/pages.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import {
  badgeOf,
  gatherEverywhere,
  gatheredOrigins,
  holdWriteOf,
  readCatalogue,
  storedSwitches,
} from "../../../support/gathering.ts";

const MANY = Array.from({ length: 300 }, (_, n) => CHESS_LINKS[n % CHESS_LINKS.length]);
/** An open tab reads its page again a second after it has changed. */
const PAST_NEXT_READING_MS = 2000;
let clew: ChromiumSession;

beforeAll(async () => {
  clew = await startChromium({ grant: ["*://*/*"] });
  await gatherEverywhere(clew);
});
afterAll(() => clew.close());

const rowsOf = async (name: string) => (await readCatalogue(clew)).filter(({ key }) => key.startsWith(name));
const countOf = async (name: string) => (await rowsOf(name)).length;

/** Visits a long page, and returns when the worker is half way through storing its links, where it stays. */
async function visitUntilStuck(url: string, name: string) {
  const isStuck = await holdWriteOf(clew, `${name}200.example.org`);
  await clew.visit(url, linksPage(name, { anchors: MANY }));
  await expect.poll(isStuck, { timeout: 90_000 }).toBe(true);
}

/** Changes what the user can on the browser's page of extensions. */
async function configure(change: object) {
  const page = await clew.visit("chrome://extensions/");
  await page.evaluate(
    `chrome.developerPrivate.updateExtensionConfiguration(${JSON.stringify({ extensionId: clew.id, ...change })})`,
  );
}

test("tabs that gather the same links at once lose nothing", async () => {
  await Promise.all([1, 2, 3, 4, 5].map((n) => clew.visit(`https://tab${n}.org/`, linksPage("shared"))));
  await expect
    .poll(async () => (await rowsOf("shared")).map(({ sites }) => sites))
    .toEqual([5, 5, 5, 5, 5, 5]);
});

test("a bot check served with status 200 leaves the last visit's links", async () => {
  await clew.visit("https://guarded.org/", linksPage("guarded"));
  await expect.poll(() => countOf("guarded")).toBe(6);
  await clew.visit("https://guarded.org/", "<title>Just a moment...</title><p>Checking your browser.");
  await clew.visit("https://afterwards.org/", linksPage("afterwards"));
  await expect.poll(() => countOf("afterwards")).toBe(6);
  expect(await countOf("guarded")).toBe(6);
});

test("a page is offered again if the worker is stopped half way, and counts once", async () => {
  await visitUntilStuck("https://stopped.org/", "stopped");
  await clew.stopWorker();
  await expect.poll(() => countOf("stopped"), { timeout: 90_000 }).toBe(MANY.length);
  expect((await rowsOf("stopped")).every(({ contexts }) => contexts.length === 1)).toBe(true);
});

test("a browser that is killed keeps a page's last whole visit, and gathers on", async () => {
  await clew.visit("https://killed.org/", linksPage("killed"));
  await expect.poll(() => countOf("killed")).toBe(6);
  await visitUntilStuck("https://killed.org/", "killed");
  await clew.restart({ kill: true });
  expect(await countOf("killed")).toBe(6);
  await clew.visit("https://killed.org/");
  await expect.poll(() => countOf("killed"), { timeout: 90_000 }).toBe(MANY.length);
});

test("a full disk shows on the badge, and the earlier visit stays", async () => {
  await clew.visit("https://full.org/", linksPage("full"));
  await expect.poll(() => countOf("full")).toBe(6);
  const worker = await clew.worker();
  await worker.evaluate(`globalThis.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("The disk is full.", "QuotaExceededError"); }; true`);
  const page = await clew.visit("https://full.org/", linksPage("other"));
  await expect.poll(() => badgeOf(clew, page)).toBe("!");
  await worker.evaluate("IDBObjectStore.prototype.put = put; true");
  expect([await countOf("full"), await countOf("other")]).toEqual([6, 0]);
});

test("after an update, a tab that was open goes on gathering", async () => {
  const open = await clew.visit("https://updated.org/", linksPage("updated"));
  await expect.poll(() => countOf("updated")).toBe(6);
  await clew.update();
  await open.$eval("ul", (list) =>
    list.insertAdjacentHTML("beforeend", '<li><a href="https://updated-late.org/">Late</a>'),
  );
  await expect.poll(() => countOf("updated")).toBe(7);
});

test("withdrawing the permission stops open tabs, and keeps the choice and what was gathered", async () => {
  const open = await clew.visit("https://withdrawn.org/", linksPage("withdrawn"));
  await expect.poll(() => countOf("withdrawn")).toBe(6);
  await configure({ hostAccess: "ON_CLICK" });
  await (await clew.open("gather")).waitForSelector('[data-waiting="all other sites"]');
  expect(await storedSwitches(clew)).toMatchObject({ everywhere: true });
  await open.$eval("ul", (list) =>
    list.insertAdjacentHTML("beforeend", '<li><a href="https://withdrawn-late.org/">Late</a>'),
  );
  await clew.visit("https://withdrawn.org/again", linksPage("withdrawn-again"));
  await new Promise((resolve) => setTimeout(resolve, PAST_NEXT_READING_MS));

  await configure({ hostAccess: "ON_ALL_SITES" });
  await expect.poll(() => gatheredOrigins(clew)).toEqual(["*://*/*"]);
  await clew.visit("https://restored.org/", linksPage("restored"));
  await expect.poll(() => countOf("restored")).toBe(6);
  expect(await countOf("withdrawn")).toBe(6);
});

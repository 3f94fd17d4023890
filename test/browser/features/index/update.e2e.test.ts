import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { DOWNLOAD_PAGE, DOWNLOAD_URL } from "../../../../lib/odp/site/download.ts";
import { scratchFolder } from "../../../support/building.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { runClew } from "../../../support/command.ts";
import {
  loadedManifest,
  MIRROR,
  NEW_CATEGORY,
  NEW_CATEGORY_PAGE,
  newArchive,
  outcomeIn,
  pressUpdate,
} from "../../../support/curlie-download.ts";
import { loadIndexFile } from "../../../support/index-file.ts";
import { packagedSections, storedSections } from "../../../support/index-store.ts";
import { answer, localSite } from "../../../support/local-site.ts";
import { CHESS } from "../../../support/pages.ts";
import { accessibilityFaults, clickButton, pathsIn, textOf } from "../../../support/views.ts";

const UPDATE = "Update from Curlie";
const GATHERED = `*://${MIRROR}/*`;

let clew: ChromiumSession;
let archive: ReturnType<typeof newArchive>;
let mirror: Awaited<ReturnType<typeof localSite>>;

beforeAll(async () => {
  clew = await startChromium({ loopbackNames: [MIRROR, "localhost"] });
  // A test cannot answer a prompt. After this, a request for these hosts needs no answer.
  const extensions = await clew.visit("chrome://extensions/");
  for (const pattern of ["*://curlie.org/*", GATHERED])
    await extensions.evaluate(`chrome.developerPrivate.addHostPermission("${clew.id}", "${pattern}")`);
});
afterAll(() => clew?.close());
beforeEach(async () => {
  archive = newArchive();
  mirror = await localSite({ "/all.tar.gz": answer(200, {}, archive.bytes) });
  clew.web.letThrough(mirror.port);
  redirectTo(`http://${MIRROR}:${mirror.port}/all.tar.gz`);
});

const redirectTo = (location) => clew.web.serve(DOWNLOAD_URL, { status: 302, headers: { location } });
const bestFor = async (html) =>
  (await pathsIn(await clew.click(await clew.visit("https://diary.example/", html))))[0];
const originsOf = async () =>
  (await clew.worker()).evaluate("chrome.permissions.getAll().then(({ origins }) => origins.sort())");

async function openTab(route = "index") {
  const tab = await clew.open(route);
  onTestFinished(() => (tab.isClosed() ? undefined : tab.close()));
  return tab;
}

/** Presses the button, in a tab that notes in `asked` which permissions are requested. */
async function startUpdate() {
  const tab = await openTab();
  await tab.evaluate(() => {
    const { request } = chrome.permissions;
    window.asked = [];
    chrome.permissions.request = (...args) => {
      asked.push(...args[0].origins);
      return request(...args);
    };
  });
  await pressUpdate(tab);
  return tab;
}

/** Has the mirror send half of the archive. The result sends the rest. */
function holdDownload() {
  const half = archive.bytes.length >> 1;
  let held: ServerResponse;
  mirror.routes["/all.tar.gz"] = (response) => {
    held = response.writeHead(200, { "content-length": archive.bytes.length });
    held.write(archive.bytes.subarray(0, half));
  };
  return () => held.end(archive.bytes.subarray(half));
}
const halfWay = (tab) => tab.waitForFunction(() => document.querySelector("progress")?.value > 0.4);

async function expectShippedIndex(tab) {
  await tab.waitForSelector("[data-index=shipped]");
  await expect.poll(() => storedSections(clew)).toEqual(Object.values(packagedSections(clew)).sort());
}

test("the tab and the welcome page say how old and complete the index is, and fetch nothing", async () => {
  for (const route of ["welcome", "index"]) {
    const tab = await openTab(route);
    await tab.waitForSelector("::-p-text(years ago)");
    expect(await textOf(tab)).toMatch(/as it was in 2014.*about \d+% of .*Update from Curlie/);
  }
  expect(clew.web.asked).toEqual([]);
});

test("a failed download names its cause and the way out, now and when the tab is next opened", async () => {
  const inside = await localSite({ "/secret": answer(200, {}, archive.bytes) });
  clew.web.letThrough(inside.port);
  const failures = [
    [answer(503), /files\.mirror\.example answered with the status 503/],
    [(response) => response.destroy(), /could not reach files\.mirror\.example/],
    [answer(302, { location: `http://localhost:${inside.port}/secret` }), /not on the public web/],
    [answer(302, { location: "/all.tar.gz" }), /too many times/],
    [answer(200, {}, "<!doctype html><title>Sign in</title>"), /a web page, not an archive/],
    [answer(200, {}, archive.bytes.subarray(0, -40)), /cut off/],
    [
      (response) => response.writeHead(200, { "content-length": 999 }).write("a", () => response.destroy()),
      /connection broke off/,
    ],
  ];
  const before = await originsOf();
  const tab = await openTab();
  for (const [route, cause] of failures) {
    mirror.routes["/all.tar.gz"] = route;
    await pressUpdate(tab);
    await expect.poll(() => textOf(tab, "[role=status]")).toMatch(cause);
    expect(await tab.$eval("[role=status] a", ({ href }) => href)).toBe(DOWNLOAD_PAGE);
  }
  await tab.close();
  expect(inside.paths()).toEqual([]);
  expect(await originsOf()).toEqual(before);

  const next = await openTab();
  await next.waitForSelector(".earlier-failure::-p-text(connection broke off)");
  expect(await accessibilityFaults(next)).toEqual([]);
  await expectShippedIndex(next);
});

test("an update goes on behind other tabs and clicks, bars a second one, and says so when it is closed", async () => {
  holdDownload();
  const tab = await startUpdate();
  await halfWay(tab);
  expect(await accessibilityFaults(tab)).toEqual([]);
  await tab.click("nav a[href='#help']");
  await tab.waitForSelector(".update-progress", { hidden: true });
  await tab.click("nav a[href='#index']");
  await halfWay(tab);
  expect(await bestFor(CHESS)).toMatch(/Chess/);

  const second = await openTab("welcome");
  await clickButton(second, UPDATE);
  await second.waitForSelector("::-p-text(updating its index in another tab)");
  expect(await second.$$(".index-tab :is(button, input):enabled")).toEqual([]);
  expect(mirror.paths()).toHaveLength(1);

  await tab.close();
  await second.waitForSelector(".earlier-failure::-p-text(its tab or the browser was closed)");
  await expectShippedIndex(second);
  await clickButton(second, "Dismiss");
  await second.reload();
  await expectShippedIndex(second);
  expect(await second.$(".earlier-failure")).toBeNull();
});

test("Cancel ends the download, and it ends the build with all its workers", async () => {
  holdDownload();
  const tab = await startUpdate();
  await halfWay(tab);
  await clickButton(tab, "Cancel");
  expect(await outcomeIn(tab)).toMatch(/cancelled/);

  mirror.routes["/all.tar.gz"] = answer(200, {}, archive.bytes);
  await tab.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (archive) {
      const cancel = () => document.querySelector(".update-progress button").click();
      this.addEventListener("message", cancel, { once: true });
      postMessage.call(this, archive);
    };
  });
  await clickButton(tab, UPDATE);
  await expect.poll(mirror.paths).toHaveLength(2);
  expect(await outcomeIn(tab)).toMatch(/cancelled/);
  await expect.poll(() => tab.workers().length).toBe(0);
  await expectShippedIndex(tab);
});

test("a refused permission stops the update before any request to that host", async () => {
  const tab = await openTab();
  await tab.evaluate((mirror) => {
    const { request } = chrome.permissions;
    // As Firefox does, it asks only straight from a click. Then the user says no.
    chrome.permissions.request = async (wanted) => {
      if (!wanted.origins[0].includes(mirror)) return request(wanted);
      if (window.event?.type !== "click") throw new Error("This needs a click.");
      return false;
    };
  }, MIRROR);
  await clickButton(tab, UPDATE);
  await tab.waitForSelector(`[role=alert]::-p-text(${MIRROR})`);
  await clickButton(tab, "Allow the download");
  expect(await outcomeIn(tab)).toContain(`not given permission to download from ${MIRROR}`);
  expect(mirror.paths()).toEqual([]);
});

test("a permission that gathering takes meanwhile stays when the update gives its own back", async () => {
  const asked = new Promise((resolve) => {
    mirror.routes["/all.tar.gz"] = resolve;
  });
  const before = await originsOf();
  const tab = await startUpdate();
  const response = await asked;
  const permission = JSON.stringify({ origins: [GATHERED] });
  expect(await tab.evaluate(`chrome.permissions.request(${permission})`)).toBe(true);
  response.writeHead(404).end();
  await outcomeIn(tab);
  expect(await originsOf()).toEqual([...before, GATHERED].sort());
  await tab.evaluate(`chrome.permissions.remove(${permission})`);
});

test("closing the tab while it holds a permission gives that back", async () => {
  mirror.routes["/all.tar.gz"] = () => {};
  const before = await originsOf();
  const tab = await startUpdate();
  await expect.poll(mirror.paths).toHaveLength(1);
  expect(await originsOf()).not.toEqual(before);
  await tab.close();
  await expect.poll(originsOf).toEqual(before);
});

test("a full disk leaves the old index, and no part of the new one", async () => {
  await (await clew.worker()).evaluate(`{
    const { put } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === "sections" && room-- === 0) {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("", "QuotaExceededError");
      }
      return put.apply(this, row);
    };
  }`);
  const tab = await startUpdate();
  expect(await outcomeIn(tab)).toMatch(/storage is full\. The index is unchanged\.$/);
  await expectShippedIndex(tab);
});

test("a chosen archive is known by its content, and a damaged one is refused", async () => {
  const damaged = Buffer.from(archive.bytes).fill(7, 100, 120);
  expect(await loadIndexFile(clew, "a.tar.gz", new Blob([damaged]))).toMatch(/a\.tar\.gz: it is damaged/);
  const unzipped = new Blob([gunzipSync(archive.bytes)]);
  expect(await loadIndexFile(clew, "index.clew", unzipped)).toMatch(/built a new index/);
  const tab = await openTab();
  await clickButton(tab, "Return to the shipped index");
  await expectShippedIndex(tab);
});

test("Update from Curlie gives the bytes of `clew build`, keeps no permission, and outlasts a restart", async () => {
  expect(await bestFor(NEW_CATEGORY_PAGE)).not.toBe(NEW_CATEGORY);
  await clew.browser.setCookie(
    ...["curlie.org", MIRROR].map((domain) => ({ name: "id", value: "1", domain })),
  );
  let cookie = "not asked yet";
  const sendRest = holdDownload();
  const hold = mirror.routes["/all.tar.gz"];
  mirror.routes["/all.tar.gz"] = (response) => {
    cookie = response.req.headers.cookie;
    hold(response);
  };
  const before = await originsOf();
  const tab = await startUpdate();
  await halfWay(tab);
  expect(await tab.evaluate("[...new Set(asked)]")).toEqual(["https://curlie.org/*", `http://${MIRROR}/*`]);
  expect(await originsOf()).toEqual(before);
  expect(cookie).toBeUndefined();
  sendRest();
  expect(await outcomeIn(tab)).toMatch(/built a new index/);
  await tab.waitForSelector(".summary::-p-text(1 March 2026)");

  const built = scratchFolder();
  expect((await runClew("build", archive.path, "--out", built)).status).toBe(0);
  expect(await loadedManifest(tab)).toEqual(JSON.parse(readFileSync(join(built, "manifest.json"), "utf8")));

  await tab.close();
  await clew.restart();
  expect(await bestFor(NEW_CATEGORY_PAGE)).toBe(NEW_CATEGORY);
  expect(await (await openTab()).$(".earlier-failure")).toBeNull();
});

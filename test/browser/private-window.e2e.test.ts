import { afterAll, beforeAll, expect, test } from "vitest";
import { directoryPage } from "../core/theseus/pages.ts";
import { type ChromiumSession, startChromium } from "../support/chromium.ts";
import {
  answered,
  CHESS_ENTRY,
  correctTo,
  EDITOR_FORM,
  editorAddress,
  enter,
  PUBLIC_FORM,
  panelOf,
  panelText,
  valuesIn,
} from "../support/forms.ts";
import { readCatalogue } from "../support/gathering.ts";
import { BEES } from "../support/pages.ts";
import { pathsIn, textOf } from "../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium({ allowsPrivate: true });
});
afterAll(() => clew?.close());

async function visitPrivately(url, content) {
  clew.web.serve(url, content);
  await (await clew.worker()).evaluate(`chrome.windows.create({ incognito: true, url: "${url}" })`);
  const page = await clew.opened(url);
  await page.waitForFunction(`location.href === "${url}" && document.readyState === "complete"`);
  return page;
}

const privateTabCount = async () =>
  (await clew.worker()).evaluate(
    `chrome.tabs.query({}).then((all) => all.filter((tab) => tab.incognito).length)`,
  );

test("the popup answers, and offers nothing that would be stored", async () => {
  const popup = await clew.click(await visitPrivately("https://hives.example/", BEES));
  expect((await pathsIn(popup))[0]).toMatch(/Bee/);
  expect(await textOf(popup, ".actions")).toContain("Suggest this site");
  expect(await textOf(popup, ".actions")).not.toMatch(/Keep|Correct|Gather/);
  await popup.close();
});

test("a directory page is gathered only outside it", async () => {
  const listing = (category, host) => directoryPage(category, [[`https://${host}/`, "A site", ""]]);
  await visitPrivately("https://curlie.org/en/Health", listing("Health", "private.example"));
  await clew.visit("https://curlie.org/en/Arts", listing("Arts", "open.example"));
  const keys = async () => (await readCatalogue(clew)).map(({ key }) => key);
  await expect.poll(keys).toContain("open.example");
  expect(await keys()).toEqual(["open.example"]);
});

test("a site that is suggested there opens its form there, and no other window's form learns its words", async () => {
  const popup = await clew.click(await visitPrivately("https://zq7.example/", BEES));
  const link = await popup.waitForSelector("a::-p-text(Suggest this site)");
  const address = await link.evaluate(({ href }) => href);
  clew.web.serve(address, PUBLIC_FORM);
  const before = await privateTabCount();
  // The popup closes under the click.
  await link.evaluate((link) => link.click()).catch(() => {});
  const form = await clew.opened("/public/suggest");
  await expect.poll(() => panelText(form, "[data-site=alive]")).not.toBeUndefined();
  expect(await privateTabCount()).toBe(before + 1);

  const ordinary = await answered(await clew.visit(address));
  expect(await panelText(ordinary, "[data-site]")).toBeUndefined();
});

test("a category picked on a form there is filled in, and not remembered", async () => {
  const form = await enter(await visitPrivately(editorAddress(), EDITOR_FORM), CHESS_ENTRY);
  await correctTo(form, "Recreation/Pets");
  await expect.poll(() => valuesIn(form)).toMatchObject({ destination: "Recreation/Pets" });
  expect(await panelText(form, "[role=alert]")).toBe("");
  expect(await readCatalogue(clew, "corrections")).toEqual([]);
});

const windowCount = async () =>
  (await clew.worker()).evaluate(
    `chrome.windows.getAll({ windowTypes: ["normal"] }).then((all) => all.length)`,
  );

async function expectCurlieToOpenPrivately(view) {
  const link = await view.waitForSelector("a[title='Open on Curlie']");
  const [tabs, windows] = [await privateTabCount(), await windowCount()];
  // A popup closes under the click.
  await link.evaluate((link) => link.click()).catch(() => {});
  await expect.poll(privateTabCount).toBe(tabs + 1);
  expect(await windowCount()).toBe(windows);
}

test("the popup opens a category on Curlie in the private window", async () => {
  await expectCurlieToOpenPrivately(await clew.click(await visitPrivately("https://combs.example/", BEES)));
});

test("so does a form's panel", async () => {
  const form = await visitPrivately(editorAddress("Computers"), EDITOR_FORM);
  await expectCurlieToOpenPrivately(await panelOf(await enter(form, { url: "https://www.python.org/" })));
});

test.each([
  ["link.html", { menuItemId: "link-category", linkUrl: "https://a.example/", linkText: "Chess openings" }],
  ["suggest.html", { menuItemId: "suggest-category", selectionText: "https://www.python.org/" }],
])("so does %s, after a right-click in a private tab", async (file, click) => {
  await visitPrivately(`https://wax.example/${click.menuItemId}`, BEES);
  await (await clew.worker()).evaluate(
    `chrome.contextMenus.onClicked.dispatch(${JSON.stringify(click)}, { incognito: true })`,
  );
  await expectCurlieToOpenPrivately(await clew.opened(file));
});

import { afterAll, beforeAll, expect, test } from "vitest";
import { addressCarrying } from "../../../../lib/browser/features/assistant/carry.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import {
  answered,
  clickInPanel,
  EDITOR_FORM,
  editorAddress,
  enter,
  inPanel,
  PUBLIC_FORM,
  panelFaults,
  panelPaths,
  panelText,
} from "../../../support/forms.ts";
import { BAKING, BEES, CHESS, html } from "../../../support/pages.ts";
import { accessibilityFaults, clickButton } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium({ grant: ["*://*.site.example/*"] });
});
afterAll(() => clew?.close());

const requestsTo = (url) => clew.web.requests.filter((request) => request.url === url);
const stateIn = (page) => inPanel(page, (root) => root.querySelector("[data-site]")?.dataset.site);

async function read(url, content?) {
  if (content) clew.web.serve(url, content);
  const page = await enter(await clew.visit(editorAddress(), EDITOR_FORM), { url });
  await clickInPanel(page, "Read the site");
  return page;
}

/** Does what the user can on the browser's page of extensions. A site allowed there is granted without a prompt. */
async function onExtensionsPage(call, pattern) {
  const page = await clew.visit("chrome://extensions/");
  await page.evaluate(`chrome.developerPrivate.${call}("${clew.id}", "${pattern}")`);
  await page.close();
}

async function answerInWindow(button) {
  const window = await clew.opened("permission.html");
  await window.waitForSelector("h1");
  const closed = new Promise((resolve) => window.once("close", resolve));
  // The window closes under the click.
  await Promise.all([closed, clickButton(window, button).catch(() => {})]);
}

test("one request without cookies adds the site's content, for that URL only", async () => {
  const url = "https://one.site.example/";
  await clew.browser.setCookie({
    name: "session",
    value: "1",
    domain: "one.site.example",
    secure: true,
    sameSite: "None",
  });
  const page = await read(url, BEES);
  expect(await stateIn(page)).toBe("alive");
  await expect.poll(async () => (await panelPaths(page))[0]).toMatch(/Bee/);
  expect(requestsTo(url)).toHaveLength(1);
  expect(Object.keys(requestsTo(url)[0].headers).join()).not.toMatch(/cookie|referer/i);

  await enter(page, { url: "https://chess.site.example/" });
  expect(await panelText(page, "[data-site]")).toBeUndefined();
  expect((await panelPaths(page)).join()).not.toMatch(/Beekeeping/);
});

test("a reading holds on the next form for that URL, without another request", async () => {
  const url = "https://next.site.example/";
  expect(await stateIn(await read(url, BEES))).toBe("alive");
  const formFor = (url) => clew.visit(addressCarrying({ url }, "Games"), PUBLIC_FORM);
  const next = await formFor(url);
  await expect.poll(async () => (await panelPaths(next))[0]).toMatch(/Bee/);
  expect(requestsTo(url)).toHaveLength(1);
  const other = await answered(await formFor("https://chess.site.example/"));
  expect(await panelText(other, "[data-site]")).toBeUndefined();
});

test("a site that is open in a tab is read from there", async () => {
  const url = "https://two.site.example/";
  await clew.visit(url, BAKING);
  const page = await read(url);
  expect(await stateIn(page)).toBe("alive");
  expect(await panelText(page, "[data-site]")).toContain("open tab");
  expect(requestsTo(url)).toHaveLength(1);
});

test.each([
  ["dead", "gone", { status: 404 }],
  ["dead", "unreachable", undefined],
  ["parked", "parked", html("For sale", "<p>This domain is for sale. Make an offer today.")],
  ["moved", "moved", { status: 301, headers: { location: "https://elsewhere.example/" } }],
  ["unchecked", "refusing", { status: 403 }],
])("it says %s of a site that is %s", async (state, name, content) => {
  clew.web.serve("https://elsewhere.example/", CHESS);
  const page = await read(`https://${name}.site.example/`, content);
  expect(await stateIn(page)).toBe(state);
  if (state === "parked") expect(await panelFaults(page)).toEqual([]);
});

test("permission is asked in a small window, and a refusal reads nothing", async () => {
  const url = "https://refused.example/";
  const page = await read(url, BEES);
  const window = await clew.opened("permission.html");
  await window.waitForSelector("h1::-p-text(refused.example)");
  expect(await accessibilityFaults(window)).toEqual([]);
  await answerInWindow("Cancel");
  expect(await stateIn(page)).toBe("unchecked");
  expect(requestsTo(url)).toEqual([]);
});

test("Escape in the permission window is a refusal", async () => {
  const page = await read("https://escaped.example/", BEES);
  const window = await clew.opened("permission.html");
  await window.waitForSelector("button:focus");
  const closed = new Promise((resolve) => window.once("close", resolve));
  await Promise.all([closed, window.keyboard.press("Escape").catch(() => {})]);
  expect(await stateIn(page)).toBe("unchecked");
});

test("closing the permission window is a refusal", async () => {
  const page = await read("https://unanswered.example/", BEES);
  const window = await clew.opened("permission.html");
  await window.waitForSelector("h1");
  await window
    .evaluate("chrome.windows.getCurrent().then(({ id }) => chrome.windows.remove(id))")
    .catch(() => {});
  expect(await stateIn(page)).toBe("unchecked");
});

test("once allowed the site is read; a permission withdrawn meanwhile is asked for again", async () => {
  const [url, pattern] = ["https://allowed.example/", "*://*.allowed.example/*"];
  const page = await read(url, BEES);
  await clew.opened("permission.html");
  await onExtensionsPage("addHostPermission", pattern);
  await answerInWindow("Allow this site");
  await page.bringToFront();
  expect(await stateIn(page)).toBe("alive");

  clew.web.serve(url, async () => {
    await (await clew.worker()).evaluate(`chrome.permissions.remove({ origins: ["${pattern}"] })`);
    return BEES;
  });
  await clickInPanel(await answered(page), "Read the site");
  await answerInWindow("Cancel");
  await page.bringToFront();
  expect(await stateIn(page)).toBe("unchecked");
  expect(await panelText(page, "[data-site]")).toContain("not allowed");
});

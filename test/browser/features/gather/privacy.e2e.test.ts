import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { directoryPage, linksPage } from "../../../core/theseus/pages.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import {
  badgeOf,
  gatherEverywhere,
  gatheredOrigins,
  readCatalogue,
  storedSwitches,
} from "../../../support/gathering.ts";
import { sendFrom } from "../../../support/messages.ts";
import { accessibilityFaults, textOf } from "../../../support/views.ts";
import { PRIVATE_PAGES } from "./stand-ins.ts";

const ANN = ["*://ann.org/*", "*://www.ann.org/*"];
const SIGN_OUT = '<a href="/logout">→</a>';
let clew: ChromiumSession;
let settings: Page;
let settled = 0;

beforeAll(async () => {
  clew = await startChromium();
  // Real grants, which can be taken away as a user's can. A request for them then needs no answer.
  const extensions = await clew.visit("chrome://extensions/");
  for (const pattern of [...ANN, "*://*/*"]) {
    await extensions.evaluate(`chrome.developerPrivate.addHostPermission("${clew.id}", "${pattern}")`);
  }
  settings = await gatherEverywhere(clew);
});
afterAll(() => clew.close());

const stored = async () => JSON.stringify([await readCatalogue(clew), await readCatalogue(clew, "pages")]);
const countOf = async (name: string) =>
  (await readCatalogue(clew)).filter(({ key }) => key.startsWith(name)).length;

/** Waits until a later page, whose script makes Clew wait longest, has been gathered. */
async function settle() {
  const html = linksPage("public", { extra: "<script></script>" });
  const page = await clew.visit(`https://public.org/${++settled}`, html);
  await expect.poll(() => badgeOf(clew, page)).toBe("6");
}

async function submit(field: string, text: string) {
  await settings.bringToFront();
  await settings.locator(`[name=${field}]`).fill(text);
  await settings.locator(`[name=${field}] + button`).click();
}

test("signed-in pages and search results leave nothing in storage, while a public list is gathered", async () => {
  const inShadow = (mode: string) =>
    `<site-bar></site-bar><script>document.querySelector("site-bar").attachShadow({ mode: "${mode}" }).innerHTML = '${SIGN_OUT}'</script>`;
  const standIns = PRIVATE_PAGES.filter(([name]) =>
    /by its title|in dollars|in the title|only an avatar/.test(name),
  );
  expect(standIns).toHaveLength(4);
  for (const [n, [, html, rest = ""]] of standIns.entries())
    await clew.visit(`https://private${n}.org/${rest}`, html);
  for (const [n, extra] of [
    inShadow("open"),
    inShadow("closed"),
    `<template>${SIGN_OUT}</template>`,
    `<style>nav { display: none }</style><nav>${SIGN_OUT}</nav>`,
    `<script>setTimeout(() => document.body.insertAdjacentHTML("afterbegin", '${SIGN_OUT}'), 200)</script>`,
  ].entries()) {
    await clew.visit(`https://private-menu${n}.org/`, linksPage("private", { extra }));
  }
  await settle();
  expect(await countOf("public")).toBe(6);
  expect(await stored()).not.toContain("private");
});

test("a visit while signed in neither replaces an earlier one nor adds to it", async () => {
  await clew.visit("https://forum.org/", linksPage("guest"));
  await expect.poll(() => countOf("guest")).toBe(6);
  await clew.visit("https://forum.org/", linksPage("member", { extra: SIGN_OUT }));
  await settle();
  expect([await countOf("guest"), await countOf("member")]).toEqual([6, 0]);
});

test("a page that shows late that the user is signed in takes its links back", async () => {
  const page = await clew.visit("https://late.org/", linksPage("late"));
  await expect.poll(() => countOf("late")).toBe(6);
  await page.$eval("body", (body) => body.insertAdjacentHTML("afterbegin", "<button>Abmelden</button>"));
  await expect.poll(stored).not.toContain("late");
  await expect.poll(() => badgeOf(clew, page)).toBe("");
});

test("the button takes a signed-in page, without its secrets", async () => {
  const extra = `${SIGN_OUT}<p><a href="https://asked.org/invite/xK9mQ2">Join</a>`;
  const popup = await clew.click(
    await clew.visit("https://club.org/?token=xK9mQ2", linksPage("asked", { extra })),
  );
  await popup.locator("[data-action=gather]").click();
  await popup.waitForSelector("[data-gathered]");
  expect(await textOf(popup, "[data-gathered]")).toContain("Gathered 6 links");
  await popup.close();
  expect(await stored()).not.toContain("xK9mQ2");
});

test("each route of a single-page app is a page of its own", async () => {
  const page = await clew.visit("https://routes.org/#/chess", linksPage("first"));
  await expect.poll(() => countOf("first")).toBe(6);
  await page.evaluate((html) => {
    location.hash = "#/go";
    document.body.innerHTML = html;
  }, linksPage("second"));
  await expect.poll(() => countOf("second")).toBe(6);
  expect(await countOf("first")).toBe(6);
});

test("an excluded site gives no links and gets none, until it is removed from the list", async () => {
  for (const typed of ["https://www.shunned.org/x", "dmoz.org"]) {
    await submit("excluded", typed);
    await settings.waitForFunction(`document.querySelector("[name=excluded]").value === ""`);
  }
  expect(await accessibilityFaults(settings)).toEqual([]);
  await clew.visit("https://blog.shunned.org/", linksPage("from-shunned"));
  const listing = await clew.visit(
    "https://dmoz.org/Arts/",
    directoryPage("Arts", [["https://shunned.net/", "A", ""]]),
  );
  expect(await sendFrom(clew, listing, "gather:standing", listing.url())).toEqual("off");
  await clew.visit(
    "https://other.org/",
    linksPage("other", { extra: '<a href="https://a.shunned.org/">Chess</a>' }),
  );
  await expect.poll(() => countOf("other")).toBe(6);
  expect(await stored()).not.toContain("shunned");

  await settings.bringToFront();
  await settings.locator('[data-excluded="shunned.org"] button').click();
  await settings.waitForSelector('[data-excluded="shunned.org"]', { hidden: true });
  await clew.visit("https://blog.shunned.org/");
  await expect.poll(() => countOf("from-shunned")).toBe(6);
});

test("turning all other sites off keeps a single site on", async () => {
  await submit("site", "ann.org");
  await settings.waitForSelector('[data-site="ann.org"]');
  await settings.locator("[name=everywhere]").click();
  await settings.waitForSelector("[name=everywhere]:not(:checked)");
  await expect.poll(() => gatheredOrigins(clew)).toEqual(ANN);
  await clew.visit("https://ann.org/", linksPage("ann"));
  await expect.poll(() => countOf("ann")).toBe(6);
});

test("a site whose permission goes stays chosen, and waits to be allowed again", async () => {
  await settings.bringToFront();
  await settings.evaluate(`chrome.permissions.remove({ origins: ${JSON.stringify(ANN)} })`);
  await expect.poll(() => gatheredOrigins(clew)).toEqual([]);
  expect(await storedSwitches(clew)).toMatchObject({ sites: ["ann.org"] });
  await settings.bringToFront();
  await settings.waitForSelector('[data-waiting="ann.org"]');
  await settings.locator('[data-waiting="ann.org"] button').click();
  await expect.poll(() => gatheredOrigins(clew)).toEqual(ANN);
});

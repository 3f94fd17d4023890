import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { packBundle } from "../../../../lib/core/index/bundle.ts";
import { parentOf } from "../../../../lib/core/tree/path.ts";
import { addressOfPath } from "../../../../lib/odp/site/addresses.ts";
import { CREDIT } from "../../../../lib/odp/site/credit.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { loadIndexFile, smallIndex } from "../../../support/index-file.ts";
import { BAKING, BEES, CHESS, CHESS_TEXT, GERMAN, html, JAPANESE } from "../../../support/pages.ts";
import { accessibilityFaults, answerIn, pathsIn, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

const clickOn = async (content, url = "https://site.example/") => clew.click(await clew.visit(url, content));

test("it shows the answer, suggestions with the page's words, links to Curlie and the credit", async () => {
  const popup = await clickOn(BEES);
  const paths = await pathsIn(popup);
  expect(new Set(paths).size).toBeGreaterThan(1);
  expect(paths[0]).toMatch(/Bee/);
  expect(`${paths[0]}/`.startsWith(`${await answerIn(popup)}/`)).toBe(true);
  expect(await textOf(popup, ".confidence")).toMatch(/^\d+%$/);
  for (const word of (await textOf(popup, ".words")).split(", ")) {
    expect(BEES).toMatch(new RegExp(`\\b${word}\\b`, "i"));
  }
  expect(await popup.$eval("[data-path] a", (link) => link.href)).toBe(`https://curlie.org/en/${paths[0]}`);
  expect(await textOf(popup, "footer")).toBe(CREDIT);
  expect(await accessibilityFaults(popup)).toEqual([]);
});

test("percentages fall down the list, and a level of a path can be chosen for its own", async () => {
  const popup = await clickOn(html("Acme", "Software and hardware for servers, networks and developers."));
  const percents = await popup.$$eval(".confidence", (all) =>
    all.map((each) => Number.parseInt(each.textContent, 10)),
  );
  expect(percents.length).toBeGreaterThan(2);
  expect(percents).toEqual(percents.toSorted((a, b) => b - a));
  expect(percents.at(-1)).toBeGreaterThanOrEqual(1);

  const [best] = await pathsIn(popup);
  await popup.focus("[data-path] :checked");
  await popup.keyboard.press("ArrowLeft");
  await popup.waitForSelector("[data-path] .chance");
  expect(Number.parseInt(await textOf(popup, ".chance"), 10)).toBeGreaterThanOrEqual(percents[0]);
  expect(await popup.$eval("[data-path] a", (link) => link.href)).toBe(addressOfPath(parentOf(best)));
});

test("a local business is placed first by its town, with the reason", async () => {
  const text = "A traditional pub with real ales, Sunday roasts and a beer garden. Book a table.";
  const address = "<footer>12 Meadow Lane, Leeds LS11 5BN. Tel 0113 496 0779</footer>";
  const popup = await clickOn(html("The Old Red Lion, Leeds", text + address));
  expect(await answerIn(popup)).toMatch(/^Regional\/Europe\/United_Kingdom\/England\/.*Leeds/);
  expect(await textOf(popup, ".answer")).toMatch(/^This local site (?:probably )?belongs in/);
  expect((await pathsIn(popup))[0]).toBe(await answerIn(popup));
  expect(await textOf(popup, ".by-topic")).not.toMatch(/Soccer|Rugby/);
  await popup.click("[data-path] label:nth-of-type(2)");
  const opened = () => popup.$eval("[data-path] a", (link) => link.href);
  await expect.poll(opened).toBe(addressOfPath("Regional/Europe"));
  expect(await popup.$(".chance")).toBeNull();
  expect(await accessibilityFaults(popup)).toEqual([]);
});

test("nothing moves while the popup fills", async () => {
  const popup = await clickOn(BEES, "https://www.beesource.com/first-hive");
  await popup.waitForSelector(".listing");
  const shifts = await popup.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map((shift) => shift.value);
  });
  expect(shifts).toEqual([]);
});

test("a path can be copied with the keyboard alone", async () => {
  const page = await clew.visit("https://site.example/", `${CHESS}<input>`);
  const popup = await clew.click(page);
  const [best] = await pathsIn(popup);
  const isOnFirstSuggestion = () =>
    popup.evaluate(() => document.activeElement.matches("[data-path] button"));
  for (let presses = 0; presses < 8 && !(await isOnFirstSuggestion()); presses++)
    await popup.keyboard.press("Tab");
  await popup.keyboard.press("Enter");
  await expect.poll(() => textOf(popup, "[data-path] [role=status]")).toBe("Copied");
  await popup.close();
  await page.focus("input");
  await page.keyboard.press("v", { commands: ["Paste"] });
  expect(await page.$eval("input", (input) => input.value)).toBe(best);
});

test("the shortcut is bound", async () => {
  const commands = await (await clew.worker()).evaluate("chrome.commands.getAll()");
  expect(commands).toContainEqual(
    expect.objectContaining({ name: "_execute_action", shortcut: expect.stringMatching(/\w$/) }),
  );
});

test.each([
  ["Japanese", JAPANESE, "World/Japanese"],
  ["German", GERMAN, "World/Deutsch"],
])("a page in %s goes to its language's branch", async (language, page, branch) => {
  const popup = await clickOn(page);
  expect(await answerIn(popup)).toMatch(new RegExp(`^${branch}`));
  expect(await textOf(popup, ".answer")).toContain(`in ${language}`);
});

test.each([
  ["an open shadow root", `<div><template shadowrootmode="open">${CHESS_TEXT}</template></div>`],
  ["a same-origin frame", `<iframe srcdoc="${CHESS_TEXT}"></iframe>`],
  [
    "sight, not what a style sheet hides",
    `<style>aside { display: none }</style><aside>${BAKING.repeat(9)}</aside>${CHESS_TEXT}`,
  ],
  [
    "sight, not what is invisible",
    `<style>div { visibility: hidden }</style><div>${BAKING.repeat(9)}</div>${CHESS_TEXT}`,
  ],
  [
    "a body that is invisible while it loads",
    `<style>body { visibility: hidden }</style><div>${CHESS_TEXT}</div>`,
  ],
  [
    "a shadow root in such a body",
    `<style>body { visibility: hidden }</style>Hello<div><template shadowrootmode="open">${CHESS_TEXT}</template></div>`,
  ],
  [
    "a part that appears on scrolling",
    `<style>.reveal { visibility: hidden }</style><div class="reveal"><div>${CHESS_TEXT}</div></div>`,
  ],
])("it reads the text in %s", async (_, body) => {
  const popup = await clickOn(html("Welcome", body));
  expect((await pathsIn(popup))[0]).toMatch(/Chess/);
});

test("it reads a page as it is at the click", async () => {
  const page = await clew.visit("https://app.example/", html("App", "Loading"));
  await page.evaluate((text) => document.body.setHTMLUnsafe(text), CHESS_TEXT);
  expect((await pathsIn(await clew.click(page)))[0]).toMatch(/Chess/);
});

test("the tab is read once, and before the popup asks", async () => {
  const page = await clew.visit("https://early.example/", CHESS);
  const worker = await clew.worker();
  await worker.evaluate(() => {
    globalThis.steps = [];
    const { query } = chrome.tabs;
    chrome.tabs.query = (...args) => steps.push("read") && query(...args);
    chrome.runtime.onMessage.addListener(
      (message) => void (JSON.stringify(message).includes("popup:tab") && steps.push("asked")),
    );
  });
  await clew.click(page);
  expect(await worker.evaluate("steps")).toEqual(["read", "asked"]);
});

test("a click makes no request", async () => {
  const page = await clew.visit("https://quiet.example/", CHESS);
  await clew.stopWorker();
  clew.web.requests.length = 0;
  await clew.click(page);
  await (await clew.worker()).evaluate(() => fetch("https://control.example/").catch(() => {}));
  // The control shows that the worker's requests would be seen.
  expect(clew.web.asked).toEqual(["https://control.example/"]);
});

test("'listed in' names the page or its nearest parent, with the date, and never a sibling", async () => {
  const clew = await startChromium();
  onTestFinished(() => clew.close());
  await loadIndexFile(clew, "small.clew", await packBundle(await smallIndex("Games/Royal_Game")));
  const listingAt = async (url) =>
    (await clew.click(await clew.visit(url, BAKING))).$$eval(".listing", (all) => all[0]?.textContent);
  expect(await listingAt("http://www.chess.example/index.html")).toMatch(
    /^This page is listed in.*2026-03-01.*Royal Game/,
  );
  expect(await listingAt("https://chess.example/a/b")).toMatch(/^Its site, chess.example, is listed in/);
  expect(await listingAt("https://gambit.example/club/news")).toMatch(
    /^Its parent, gambit.example\/club, is listed in/,
  );
  expect(await listingAt("https://hive.example/club/wasps")).toBeUndefined();
});

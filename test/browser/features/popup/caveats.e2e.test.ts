import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LIMITS } from "../../../../lib/core/pageparse/limits.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { CHESS, CHESS_TEXT, html, pdfTitled } from "../../../support/pages.ts";
import { accessibilityFaults, pathsIn, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

const clickOn = async (content, url = "https://site.example/") => clew.click(await clew.visit(url, content));
const buttonsIn = (popup) => popup.$$eval(".caveat button", (all) => all.map((each) => each.textContent));

test.each([
  ["bot check", html("Just a moment...", "Checking your browser before you reach the chess club.")],
  ["error page", html("404 Not Found", "The page was not found on this chess server.")],
  ["parked", html("chess.example", "This domain is for sale. Related searches: chess sets, chess clocks.")],
])("%s: it says so, and classifies only when asked", async (words, page) => {
  const popup = await clickOn(page);
  expect(await textOf(popup, ".caveat")).toContain(words);
  expect(await pathsIn(popup)).toEqual([]);
  expect(await accessibilityFaults(popup)).toEqual([]);
  await popup.click("::-p-text(Classify anyway)");
  await expect.poll(async () => (await pathsIn(popup)).join()).toMatch(/Chess/);
  expect(await textOf(popup, ".caveat")).toContain(words);
});

test("an empty page has nothing to classify anyway", async () => {
  const popup = await clickOn("<!doctype html>");
  expect(await textOf(popup, ".caveat")).toContain("almost no text");
  expect(await buttonsIn(popup)).toEqual([]);
});

test.each(["chrome://version/", "about:blank"])("%s is named as the browser's own", async (url) => {
  const popup = await clew.click(await clew.visit(url));
  expect(await textOf(popup, ".caveat")).toContain("browser's own pages");
});

test("Clew's own page is named as such", async () => {
  expect(await textOf(await clew.click(await clew.open("welcome")), ".caveat")).toContain("Clew's own page");
});

test("a site that could not be reached is called an error page", async () => {
  const page = await clew.newTab();
  await expect(page.goto("https://unserved.example/")).rejects.toThrow();
  await page.waitForSelector("#main-frame-error");
  expect(await textOf(await clew.click(page), ".caveat")).toContain("error page");
});

test("a PDF goes by its title, if it has one", async () => {
  const pdf = (title) => ({ body: pdfTitled(title), contentType: "application/pdf" });
  const untitled = await clickOn(pdf(""), "https://site.example/scan.pdf");
  expect(await textOf(untitled, ".caveat")).toBe("Clew cannot read inside a PDF.");

  const page = await clew.visit("https://site.example/download?id=7", pdf("Chess openings and endgames"));
  const session = await clew.browser.target().createCDPSession();
  const titles = async () => (await session.send("Target.getTargets")).targetInfos.map(({ title }) => title);
  await expect.poll(titles).toContain("Chess openings and endgames");
  const titled = await clew.click(page);
  expect((await pathsIn(titled))[0]).toMatch(/Chess/);
  expect(await textOf(titled, ".caveat")).toContain("It went by the title.");
});

test("an image goes by its file's name", async () => {
  const image = { body: readFileSync("assets/icons/48.png"), contentType: "image/png" };
  const popup = await clickOn(image, "https://site.example/chess.png");
  expect(await textOf(popup, ".caveat")).toBe(
    "This is a file with no text to read. It went by the file's name.",
  );
  expect((await pathsIn(popup))[0]).toMatch(/Chess/);
});

test("a page past the limits is classified from its first part, and says so", async () => {
  const popup = await clickOn(
    html("Chess", `${CHESS_TEXT}<p style="content-visibility: hidden">${"chess ".repeat(400_000)}`),
  );
  expect((await pathsIn(popup))[0]).toMatch(/Chess/);
  expect(await textOf(popup, ".caveat")).toContain("first part");
});

test("a page that never finishes loading is read as far as it has come", async () => {
  const never = () => new Promise(() => {});
  clew.web.serve("https://slow.example/script.js", never);
  clew.web.serve("https://ads.example/", never);
  clew.web.serve(
    "https://slow.example/",
    `${CHESS}<iframe src="https://ads.example/"></iframe><script src="/script.js"></script>`,
  );
  const page = await clew.newTab();
  page.goto("https://slow.example/").catch(() => {});
  await page.waitForSelector("iframe");
  const popup = await clew.click(page);
  expect((await pathsIn(popup))[0]).toMatch(/Chess/);
  expect(await textOf(popup, ".caveat")).toContain("still loading");
  expect(await buttonsIn(popup)).toEqual(["Try again"]);
});

test("a page that its script has nested past the limit is read in part, and says so", async () => {
  const nest = `let inner = document.body;
    for (let depth = 0; depth <= ${LIMITS.depth}; depth++) inner = inner.appendChild(document.createElement("span"));
    inner.textContent = "end";`;
  const popup = await clickOn(`${CHESS}<script>${nest}</script>`);
  expect(await textOf(popup, ".caveat")).toContain("first part");
  expect((await pathsIn(popup))[0]).toContain("Chess");
});

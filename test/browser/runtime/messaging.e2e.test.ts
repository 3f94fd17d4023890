import { afterAll, beforeAll, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../../support/chromium.ts";
import { ask, sendFrom } from "../../support/messages.ts";
import { CHESS } from "../../support/pages.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium({ grant: ["*://*/*"] });
});
afterAll(() => clew?.close());

const FOR_EXTENSION = { type: "index:status" };
const FOR_PANEL = { type: "browse:find-categories", data: { query: "chess" } };

const sendAt = async (url, { type, data }) => sendFrom(clew, await clew.visit(url, CHESS), type, data);

test("a page's script can neither message the extension nor fetch its files", async () => {
  const page = await clew.visit("https://curlie.org/en/Games", CHESS);
  await clew.click(page);
  expect(await page.evaluate(() => typeof globalThis.chrome?.runtime?.sendMessage)).toBe("undefined");
  await expect(page.evaluate((url) => fetch(url), `${clew.origin}/index/manifest.json`)).rejects.toThrow();
});

test("Clew's own pages may send every kind of message", async () => {
  const page = await clew.open();
  expect(await ask(page, FOR_EXTENSION.type)).toBeTruthy();
  expect(await ask(page, FOR_PANEL.type, FOR_PANEL.data)).not.toHaveLength(0);
});

test.each([
  "https://curlie.org/public/suggest",
  "https://curlie.org/docs/",
  "https://site.example/",
  "https://curlie.org.site.example/",
  "https://site.example/curlie.org/",
])("a content script on %s may send neither", async (url) => {
  for (const message of [FOR_EXTENSION, FOR_PANEL]) {
    await expect(sendAt(url, message)).rejects.toThrow("may not send");
  }
});

import { afterAll, beforeAll, expect, test } from "vitest";
import { clickToolbarButton } from "../../../../scripts/chromium.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { BEES, CHESS } from "../../../support/pages.ts";
import { pathsIn, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

/** A page whose script is stuck in a synchronous request, until `release` is called. */
async function stuckPage(origin) {
  let release = () => {};
  const page = await clew.visit(`${origin}/`, CHESS);
  await new Promise((reached) => {
    clew.web.serve(`${origin}/slow`, () => {
      reached();
      return new Promise((respond) => {
        release = () => respond("");
      });
    });
    page
      .evaluate('const request = new XMLHttpRequest(); request.open("GET", "/slow", false); request.send()')
      .catch(() => {});
  });
  return { page, release };
}

/** What becomes of a popup: it closes, or it shows this. */
async function fateOf(popup) {
  try {
    await popup.waitForSelector("main[aria-busy=false]");
    return await textOf(popup, ".findings");
  } catch (error) {
    await expect.poll(() => popup.isClosed(), { message: error.message }).toBe(true);
    return "closed";
  }
}

test("a page that does not respond is given up on, and can be tried again", async () => {
  const { page, release } = await stuckPage("https://stuck.example");
  const popup = await clew.click(page);
  expect(await textOf(popup, ".caveat")).toContain("not responding");
  release();
  await popup.click("::-p-text(Try again)");
  await expect.poll(async () => (await pathsIn(popup))[0]).toMatch(/Chess/);
});

test("when the tab goes elsewhere during a click, the new page is not given the old one's answer", async () => {
  const { page } = await stuckPage("https://leaving.example");
  const popup = await clickToolbarButton(page, clew.id);
  await popup.waitForSelector(".findings");
  clew.web.serve("https://bees.example/", BEES);
  await (await clew.worker()).evaluate('chrome.tabs.update({ url: "https://bees.example/" })');
  expect(await fateOf(popup)).toMatch(/^closed$|went to another page|not responding/);
  await page.waitForSelector("aside");
  expect((await pathsIn(await clew.click(page)))[0]).toMatch(/Bee/);
});

test("when the tab closes during a click, the next click works", async () => {
  const { page, release } = await stuckPage("https://closing.example");
  const popup = await clickToolbarButton(page, clew.id);
  await page.close();
  release();
  expect(await fateOf(popup)).toMatch(/^closed$|tab closed|not responding/);
  expect((await pathsIn(await clew.click(await clew.visit("https://bees.example/", BEES))))[0]).toMatch(
    /Bee/,
  );
});

test("a worker that stops while the popup is open starts again for its next question", async () => {
  const popup = await clew.click(
    await clew.visit("https://gone.example/", "<title>404 Not Found</title>No chess here"),
  );
  await clew.stopWorker();
  await popup.click("::-p-text(Classify anyway)");
  await expect.poll(() => pathsIn(popup)).toHaveLength(5);
});

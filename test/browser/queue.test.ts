import Papa from "papaparse";
import { afterAll, beforeAll, expect, test } from "vitest";
import { categoryPage, LISTINGS, QUEUE_URL, queuePage } from "../browse/directory-pages.ts";
import { downloadBy } from "../browse/download.ts";
import { type ChromiumSession, startChromium } from "../support/chromium.ts";
import { BEES, CHESS_PATH } from "../support/pages.ts";
import { accessibilityFaults, clickButton, pathsIn, textOf } from "../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium({ grant: ["*://*.site.example/*"] });
});
afterAll(() => clew?.close());

const rowOf = (page, url) => textOf(page, `tr[data-url="${url}"]`);
const requestsTo = (part) => clew.web.requests.filter(({ url }) => url.includes(part));

async function finished(page) {
  await page.waitForFunction(() => document.querySelector(".toolbar") && !document.querySelector("progress"));
  return page;
}

async function paste(text, page?) {
  page ??= await clew.open("queue");
  await page.click("textarea");
  await page.keyboard.sendCharacter(text);
  await clickButton(page, "Check the list");
  return page;
}

test.each([
  ["category", `https://curlie.org/en/${CHESS_PATH}`, categoryPage()],
  ["queue", QUEUE_URL, queuePage()],
])("on a %s page, a misfiled entry comes first and a duplicate is marked", async (_, url, content) => {
  const popup = await clew.click(await clew.visit(url, content));
  // The click closes the popup, which must first reply.
  await popup.$eval("a::-p-text(Check the links on this page)", (link) =>
    setTimeout(() => link.click(), 100),
  );
  const page = await finished(await clew.opened("#queue/tab/"));
  const verdicts = await page.$$eval("tbody tr", (rows) =>
    rows.map(({ dataset }) => [dataset.url, dataset.fit]),
  );
  expect(verdicts[0]).toEqual(["http://smiles.example/", "no"]);
  expect(verdicts.slice(1).map(([, fit]) => fit)).toEqual(["yes", "yes", "yes"]);
  expect((await pathsIn(page))[0]).toMatch(/Dent/);
  expect(await rowOf(page, LISTINGS[3][0])).toContain("Duplicate of #1");
  expect(await textOf(page, ".toolbar")).toContain("1 probably misplaced · 1 repeated");
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const [listed] of LISTINGS) expect(requestsTo(new URL(listed).host)).toEqual([]);
  await page.close();
});

test("it says so when the page to check has gone", async () => {
  const page = await clew.open("queue/tab/1");
  await page.waitForSelector("[role=alert]::-p-text(closed or changed)");
});

test("pasted cells are classified, kept during a visit to another tab, and exported", async () => {
  // Under other addresses, since the category page's have been gathered.
  const cells = LISTINGS.slice(1, 3).map(([url, ...texts]) => [`${url}new`, ...texts].join("\t"));
  const page = await finished(await paste([...cells, "oops\t<img src=x>"].join("\r\n")));
  expect(await textOf(page, ".problems")).toMatch(/Line 3: .*<img src=x>/);
  await page.click('nav a[href="#browse"]');
  await page.waitForSelector("[data-category]");
  await page.click('nav a[href="#queue"]');
  await clickButton(page, "4 more");
  await expect.poll(() => pathsIn(page)).toHaveLength(6);
  expect(await accessibilityFaults(page)).toEqual([]);

  const csv = await downloadBy(clew, page, "Export CSV", "clew-queue.csv");
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { url: "http://gambits.example/new", suggestion: expect.stringMatching(/Chess/) },
    { url: "http://smiles.example/new", suggestion: expect.stringMatching(/Dent/) },
  ]);
});

test("a category's name is enough to pick it for the list", async () => {
  const page = await clew.open("queue");
  await page.type("input[type=text]", "chess");
  await page.locator("::-p-text(Did you mean) + button").click();
  await page.waitForSelector("::-p-text(Did you mean)", { hidden: true });
  await finished(await paste(LISTINGS[2].join("\t").replace("example/", "example/named"), page));
  expect(await textOf(page, "tbody tr")).toContain("Probably misplaced");
});

test("an address that says nothing gets no guess", async () => {
  const page = await finished(await paste("https://www.theverge.com/"));
  expect(await textOf(page, "tbody tr")).toContain("Not enough to go on");
});

test("checking a long list can be stopped and taken up again", async () => {
  const lines = Array.from({ length: 120 }, (_, n) => `http://club${n}.example/ - Chess club - Tournaments.`);
  const page = await clew.open("queue");
  // Pressed by the page itself as soon as it shows, or a quick machine would finish first.
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const stop = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Stop");
      if (stop) observer.disconnect();
      stop?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await paste(lines.join("\n"), page);
  await page.waitForSelector("::-p-text(not checked)");
  await clickButton(page, "Check the rest");
  await page.waitForSelector("::-p-text(All checked)");
  await clickButton(page, "Show more");
  await expect.poll(() => pathsIn(page)).toHaveLength(120);
});

test("reading the sites asks once, shows progress, can be stopped, and then reads only the rest", async () => {
  const urls = ["one", "gone", "walled", "slow"].map((name) => `http://${name}.site.example/`);
  const contents = [BEES, { status: 404 }, { status: 403 }, () => new Promise(() => {})];
  for (const [place, url] of urls.entries()) clew.web.serve(url, contents[place]);
  const page = await finished(await paste(urls.join("\n")));
  await page.evaluate(() => {
    const { request } = chrome.permissions;
    globalThis.asked = 0;
    chrome.permissions.request = (...args) => {
      globalThis.asked++;
      return request.apply(chrome.permissions, args);
    };
  });
  expect(requestsTo("site.example")).toEqual([]);

  await clickButton(page, "Read these sites");
  await expect.poll(() => textOf(page, ".progress")).toContain("3 of 4");
  await clickButton(page, "Stop");
  await finished(page);
  expect(await page.evaluate("asked")).toBe(1);
  expect(await rowOf(page, urls[0])).toMatch(/The site was read.*Bee/s);
  expect(await rowOf(page, urls[1])).toContain("Dead");
  expect(await rowOf(page, urls[2])).toContain("Could not check");
  expect(await accessibilityFaults(page)).toEqual([]);

  clew.web.serve(urls[3], BEES);
  await clickButton(page, "Read these sites");
  await expect.poll(() => rowOf(page, urls[3])).toContain("The site was read");
  expect(requestsTo(urls[0])).toHaveLength(1);
});

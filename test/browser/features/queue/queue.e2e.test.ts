import Papa from "papaparse";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { categoryPage, LISTINGS, QUEUE_URL, queuePage } from "../../../support/directory-pages.ts";
import { downloadBy } from "../../../support/download.ts";
import { ask } from "../../../support/messages.ts";
import { BEES, CHESS_PATH } from "../../../support/pages.ts";
import { finished, openRow, rowOf, storedRows, urlsIn } from "../../../support/queue.ts";
import { changeTable } from "../../../support/user-database.ts";
import { accessibilityFaults, clickButton, pathsIn, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium({ grant: ["*://*.site.example/*"], allowsPrivate: true });
});
afterAll(() => clew?.close());

beforeEach(async () => {
  const earlier = await clew.browser.pages();
  const page = await clew.open("queue");
  for (const each of earlier) await each.close().catch(() => {});
  await page.waitForFunction(async () =>
    (await indexedDB.databases()).some(({ name }) => name === "clew-user"),
  );
  await changeTable(page, "queue", "clear()");
  await page.goto("about:blank");
});

const requestsTo = (part) => clew.web.requests.filter(({ url }) => url.includes(part));

async function checkLinksOf(tab) {
  const popup = await clew.click(tab);
  const earlier = new Set(clew.browser.targets());
  const link = await popup.waitForSelector("a::-p-text(Check the links on this page)");
  // The click closes the popup, perhaps before it has replied.
  link.evaluate((each) => each.click()).catch(() => {});
  const target = await clew.browser.waitForTarget(
    (each) => !earlier.has(each) && each.url().includes("#queue"),
  );
  return finished(await target.asPage());
}

/** The page itself presses Stop as soon as it shows, or a quick machine would finish first. */
const stopAtOnce = (page) =>
  page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const stop = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Stop");
      if (stop) observer.disconnect();
      stop?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });

const clubs = (count) =>
  Array.from({ length: count }, (_, n) => `http://club${n}.example/ - Chess club - Tournaments.`).join("\n");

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
  const page = await checkLinksOf(await clew.visit(url, content));
  const verdicts = await page.$$eval("tr[data-url]", (rows) =>
    rows.map(({ dataset }) => [dataset.url, dataset.fit]),
  );
  expect(verdicts[0]).toEqual(["http://smiles.example/", "no"]);
  expect(verdicts.slice(1).map(([url]) => url)).toEqual([0, 3, 1].map((place) => LISTINGS[place][0]));
  // The repeat says only that it is a club, for which Chess has a subcategory.
  expect(verdicts.slice(1).map(([, fit]) => fit)).toEqual(["yes", "unsure", "yes"]);
  expect((await pathsIn(page))[0]).toMatch(/Dent/);
  expect(await rowOf(page, LISTINGS[3][0])).toContain("Repeats #1");
  expect(await textOf(page, ".filters")).toMatch(/1 probably misplaced.*1 repeated/);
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
  const page = await finished(await paste([...cells, "<img src=x>\toops"].join("\r\n")));
  expect(await textOf(page, ".problems")).toMatch(/Line 3: .*<img src=x>/);
  await page.click('nav a[href="#browse"]');
  await page.waitForSelector("[data-category]");
  await page.click('nav a[href="#queue"]');
  await page.waitForSelector("[data-path*=Chess]");
  expect(await urlsIn(page)).toHaveLength(2);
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
  expect(await textOf(page, "tr[data-url]")).toContain("Probably misplaced");
});

test("an address that says nothing gets no guess", async () => {
  const page = await finished(await paste("https://www.zqvrx.com/"));
  expect(await textOf(page, "tr[data-url]")).toContain("Not enough to go on");
});

test("checking a long list can be stopped and taken up again", async () => {
  const page = await clew.open("queue");
  await stopAtOnce(page);
  await paste(clubs(120), page);
  await page.waitForSelector("::-p-text(not checked)");
  await clickButton(page, "Check the rest");
  await page.waitForSelector("::-p-text(All checked)");
  expect(await textOf(page, ".filters")).toContain("120 not judged");
  await page.focus("[role=grid]");
  await page.keyboard.press("End");
  await page.waitForSelector('[aria-selected=true][data-url="http://club119.example/"]');
  expect((await urlsIn(page)).length).toBeLessThan(120);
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
  expect(await openRow(page, urls[0])).toMatch(/The site was read.*Bee/s);
  expect(await rowOf(page, urls[1])).toContain("Dead");
  expect(await openRow(page, urls[2])).toContain("Could not check");
  expect(await accessibilityFaults(page)).toEqual([]);

  clew.web.serve(urls[3], BEES);
  await clickButton(page, "Read these sites");
  await expect.poll(() => openRow(page, urls[3])).toContain("The site was read");
  expect(requestsTo(urls[0])).toHaveLength(1);
});

test("pastes and pages add to the queue, in every tab, and only a confirmed Clear empties it", async () => {
  const urls = ["http://first.example/", "http://second.example/"];
  const [first, second] = [await finished(await paste(urls[0])), await paste(urls[1])];
  await expect.poll(() => urlsIn(second)).toEqual(urls);
  await paste("no address here", second);
  await second.waitForSelector("[role=alert]::-p-text(no web address)");
  expect(await second.$eval("textarea", ({ value }) => value)).toBe("no address here");
  expect(await urlsIn(second)).toEqual(urls);

  const third = await checkLinksOf(await clew.visit(QUEUE_URL, queuePage()));
  await expect.poll(() => third.evaluate("location.hash")).toBe("#queue");
  await first.bringToFront();
  await expect.poll(() => urlsIn(first)).toHaveLength(urls.length + LISTINGS.length);
  await clickButton(first, "Clear…");
  expect(await accessibilityFaults(first)).toEqual([]);
  await clickButton(first, "Cancel");
  expect(await storedRows(first)).toHaveLength(urls.length + LISTINGS.length);
  await clickButton(first, "Clear…");
  await clickButton(first, "Clear the queue");
  await second.bringToFront();
  await expect.poll(() => urlsIn(second)).toEqual([]);
});

test("a private window's links are checked apart from the stored queue, and are not stored", async () => {
  const ordinary = await finished(await paste("http://kept.example/"));
  const url = `${QUEUE_URL}&private`;
  clew.web.serve(url, queuePage());
  await ordinary.evaluate(`chrome.windows.create({ incognito: true, url: "${url}" })`);
  const tab = await clew.opened(url);
  await tab.waitForFunction(`location.href === "${url}" && document.readyState === "complete"`);
  const page = await checkLinksOf(tab);
  await expect.poll(() => urlsIn(page)).toHaveLength(LISTINGS.length);
  await finished(page);
  expect(await textOf(page)).toContain("not stored");
  expect(await storedRows(page)).toMatchObject([{ url: "http://kept.example/" }]);
});

test("a queue outlasts a restart with its findings, and its checking goes on but reads no site", async () => {
  const url = "http://lasting.site.example/";
  clew.web.serve(url, BEES);
  const before = await finished(await paste(url));
  await clickButton(before, "Read these sites");
  await before.waitForSelector("::-p-text(1 read)");
  const row = await openRow(before, url);
  expect(row).toMatch(/The site was read.*Bee/s);
  await stopAtOnce(before);
  await paste(`${clubs(30)}\nhttp://unread.site.example/`, before);
  await before.waitForSelector("::-p-text(not checked)");

  await clew.restart();
  const after = await finished(await clew.open("queue"));
  expect(await urlsIn(after)).toHaveLength(32);
  expect(await openRow(after, url)).toBe(row);
  expect(await openRow(after, "http://club29.example/")).toContain("Board Games");
  expect([requestsTo(url).length, requestsTo("unread.site").length]).toEqual([1, 0]);
});

test("an open queue follows Erase all, and can be filled again", async () => {
  const page = await finished(await paste("http://erased.example/"));
  const catalogue = await clew.open("catalogue");
  await ask(catalogue, "catalogue:erase");
  await page.bringToFront();
  await expect.poll(() => urlsIn(page)).toEqual([]);
  await finished(await paste("http://later.example/", page));
  expect(await urlsIn(page)).toEqual(["http://later.example/"]);
});

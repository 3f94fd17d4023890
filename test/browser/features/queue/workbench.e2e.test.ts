import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { ask } from "../../../support/messages.ts";
import { CHESS_PATH } from "../../../support/pages.ts";
import { finished, openRow, rowOf, storedRows, urlsIn } from "../../../support/queue.ts";
import { accessibilityFaults, clickButton, pathsIn, textOf } from "../../../support/views.ts";

const CHESS = "Chess tournaments, ratings, annotated games and lessons.";
const DENTIST = "Dentist offering dental implants, orthodontics and teeth whitening.";
const TENNIS_PATH = "Sports/Tennis";

let clew: ChromiumSession;
let page: Page;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());
beforeEach(async () => {
  await page?.close();
  page = await clew.open("queue");
  await ask(page, "queue:clear");
  await page.waitForSelector(".workbench", { hidden: true });
});

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(selector) {
  while (!(await page.$(`${selector}:focus`))) await press("Tab");
}

async function paste(rows, category = "") {
  await tabTo("textarea");
  await page.keyboard.sendCharacter(rows.map((cells) => cells.join("\t")).join("\n"));
  await press("Tab");
  if (category) await page.keyboard.sendCharacter(category);
  await press("Enter");
  await page.waitForSelector("[role=grid]:focus");
  await finished(page);
}

async function moveBySearch(path) {
  await press("m");
  await page.keyboard.sendCharacter(path);
  await press("Enter");
  await page.waitForSelector("[role=grid]:focus");
}

async function exportByKey() {
  const session = await clew.browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: clew.folder });
  const file = join(clew.folder, "clew-queue.csv");
  rmSync(file, { force: true });
  await page.keyboard.press("x");
  await expect.poll(() => existsSync(file) && readFileSync(file, "utf8")).toBeTruthy();
  return readFileSync(file, "utf8");
}

const openUrl = () => page.$eval(".open-row", ({ dataset }) => dataset.open);
const valuesIn = (selector) => page.$$eval(selector, (all) => all.map(({ value }) => value));
const recordsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const decisionsIn = (csv) =>
  Object.fromEntries(
    recordsOf(csv).map((each) => [
      each.url,
      [each.decision, each.destination, each.reject_reason].join(" ").trim(),
    ]),
  );

/** Each decides the open row by keys, and gives what the CSV is to say of it. */
const WAYS = [
  async () => press("k").then(() => "keep"),
  async () => press("r", "4").then(() => "reject  Spam"),
  async () => moveBySearch(TENNIS_PATH).then(() => `move ${TENNIS_PATH}`),
  async () => {
    const [path] = await pathsIn(page);
    await press("1");
    return path === CHESS_PATH ? "keep" : `move ${path}`;
  },
  async () => {
    await press("r", "0");
    await page.keyboard.type("Murky");
    await press("Enter");
    return "reject  Murky";
  },
];

test("40 entries with a number column are decided by keyboard alone, across a restart, and exported", async () => {
  const entries = Array.from({ length: 40 }, (_, place) => [
    String(place + 1),
    `http://site${place}.example/`,
    ...(place % 8 === 5 ? [`Bright Smiles ${place}`, DENTIST] : [`Rook Club ${place}`, CHESS]),
  ]);
  const expected = {};
  async function decide(count) {
    for (let place = 0; place < count; place++) {
      const url = await openUrl();
      expect(expected).not.toHaveProperty([url]);
      expected[url] = await WAYS[place % WAYS.length]();
    }
  }
  expect(await accessibilityFaults(page)).toEqual([]);
  await paste(entries, CHESS_PATH.toLowerCase().replaceAll("/", " › "));
  expect(await textOf(page, ".filters")).toContain("5 probably misplaced");
  expect(await textOf(page, ".columns summary")).toContain("Not used, but kept for the CSV: “Column 1”");
  await decide(20);
  await expect.poll(async () => (await storedRows(page)).filter(({ decision }) => decision)).toHaveLength(20);

  await clew.restart();
  page = await finished(await clew.open("queue"));
  expect(await textOf(page, ".toolbar h2")).toBe("20 of 40 decided");
  await decide(20);
  expect(await textOf(page, ".toolbar h2")).toBe("All 40 decided");
  expect(await accessibilityFaults(page)).toEqual([]);
  const csv = await exportByKey();
  expect(Object.keys(expected)).toHaveLength(40);
  expect(decisionsIn(csv)).toEqual(expected);
  const given = recordsOf(csv).map((each) => [each.input_column_1, each.url, each.title, each.description]);
  expect(given.sort(([a], [b]) => a - b)).toEqual(entries);

  await ask(page, "queue:clear");
  await page.waitForSelector(".workbench", { hidden: true });
  writeFileSync(join(clew.folder, "again.csv"), csv);
  await (await page.$("input[type=file]")).uploadFile(join(clew.folder, "again.csv"));
  await page.waitForSelector("[role=grid]:focus");
  await finished(page);
  expect(await exportByKey()).toBe(csv);
});

test("Enter follows the findings, a count filters, and every step can be undone", async () => {
  const [rooks, smiles, again] = [
    "http://rooks.example/",
    "http://smiles.example/",
    "https://www.rooks.example",
  ];
  await paste(
    [
      [rooks, "Rooks", CHESS],
      [smiles, "Bright Smiles", DENTIST],
      [again, "The Rooks", CHESS],
    ],
    CHESS_PATH,
  );
  expect(await accessibilityFaults(page)).toEqual([]);
  const percents = await page.$$eval("[data-group=Topical] .confidence", (all) =>
    all.map(({ textContent }) => Number.parseInt(textContent, 10)),
  );
  expect(percents.length).toBeGreaterThan(0);
  expect(percents).toEqual(percents.toSorted((a, b) => b - a));
  for (const [key, shown] of [
    ["r", ".own-reason"],
    ["m", "[role=combobox]"],
    ["n", "[data-group=Siblings]"],
  ]) {
    await press(key);
    await page.waitForSelector(shown);
    expect(await accessibilityFaults(page)).toEqual([]);
    await press("Escape");
  }
  await press("n");
  await page.waitForSelector("[data-group=Parent]");
  await press("0");
  expect(await rowOf(page, smiles)).toContain("Moved to Battle Games");
  await press("Enter", "Enter", "Enter");
  expect([await rowOf(page, rooks), await rowOf(page, again)]).toEqual([
    expect.stringContaining("Kept"),
    expect.stringContaining("Rejected: Duplicate"),
  ]);

  await clickButton(page, "1 repeated");
  await expect.poll(() => urlsIn(page)).toEqual([rooks, again]);
  await clickButton(page, "1 moved");
  await expect.poll(() => urlsIn(page)).toEqual([smiles]);
  await press("Backspace");
  expect(await textOf(page, ".toolbar h2")).toBe("2 of 3 decided");
  await press("u");
  expect(await textOf(page, ".toolbar h2")).toBe("All 3 decided");
  await press("u", "u", "u");
  expect([await textOf(page, ".toolbar h2"), await openUrl()]).toEqual(["0 of 3 decided", smiles]);
  await expect.poll(async () => (await storedRows(page)).filter(({ decision }) => decision)).toEqual([]);
});

test("Enter keeps an entry that may be better nearby, and B moves it there", async () => {
  const url = "http://poodles.example/";
  await paste(
    [[url, "Meadow", "Breeder of standard and miniature poodles, with puppies, pedigrees and show results."]],
    "Recreation/Pets/Dogs/Breeds/Sporting-Gundog_Group/Labrador_Retriever",
  );
  expect(await rowOf(page, url)).toMatch(/Better nearby.*Keep\? Or/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press("Enter");
  expect(await rowOf(page, url)).toContain("Kept");
  await press("u", "b");
  await expect.poll(async () => (await storedRows(page))[0].decision?.path).toContain("/Poodle");
});

test("texts are edited and tidied in place, and the entry is checked again", async () => {
  await paste([["http://a1.example/", "rook club", "the best  chess lessons!"]]);
  expect(await textOf(page, ".hints")).toContain("promotional");
  await press("t");
  expect(await valuesIn(".entry-texts :is(input, textarea)")).toEqual([
    "Rook Club",
    "The best chess lessons.",
  ]);
  await press("e");
  await page.keyboard.type(" kept");
  await press("Escape", "d");
  await page.$eval(".entry-texts textarea", (field) => field.select());
  await page.keyboard.sendCharacter(DENTIST);
  await press("Enter");
  await page.waitForSelector("[data-path*=Dent]");
  expect(recordsOf(await exportByKey())).toMatchObject([
    { title: "rook club", new_title: "Rook Club", new_description: DENTIST, decision: "" },
  ]);
});

test("a move teaches only when that is asked for, and undoing it takes the correction back, also after a reload", async () => {
  await paste([
    ["http://a2.example/", "Rooks", CHESS],
    ["http://b2.example/", "Smiles", DENTIST],
  ]);
  const taught = async () => (await ask(page, "corrections:list")).map(({ key, path }) => `${key} ${path}`);
  await moveBySearch(TENNIS_PATH);
  await tabTo("[type=checkbox]");
  await press("Space");
  await moveBySearch(TENNIS_PATH);
  await expect.poll(taught).toEqual([`b2.example ${TENNIS_PATH}`]);
  await press("u");
  await expect.poll(taught).toEqual([]);

  await moveBySearch(TENNIS_PATH);
  await expect.poll(taught).toEqual([`b2.example ${TENNIS_PATH}`]);
  await page.reload();
  await openRow(page, "http://b2.example/");
  await press("Backspace");
  await expect.poll(taught).toEqual([]);
  expect((await storedRows(page)).map(({ decision }) => decision?.kind)).toEqual(["move", undefined]);
});

test("a category that could be several, or that the index lacks, is asked about and not judged", async () => {
  const lacking = `${CHESS_PATH}/Underwater`;
  await paste([
    ["url", "title", "description", "category"],
    ["http://a3.example/", "Smiles", DENTIST, "chess"],
    ["http://b3.example/", "Rooks", CHESS, lacking],
  ]);
  expect(await textOf(page, ".toolbar")).not.toContain("All checked");
  expect(await page.$("[data-fit]")).toBeNull();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press("Enter");
  await page.waitForSelector(".question button:focus");
  await press("Enter");
  await page.waitForSelector("[data-fit=no]");
  await clickButton(page, "It is right as written");
  await page.waitForSelector('[data-url="http://b3.example/"][data-fit=unsure]');
});

test("many paths that the index lacks are taken as written in one step, which can be undone", async () => {
  const paths = [`${CHESS_PATH}/Blitz_Arenas`, `${CHESS_PATH}/Puzzle_Streams`];
  await paste([
    ["url", "title", "description", "category"],
    ...paths.map((path, n) => [`http://w${n}.example/`, "Rooks", CHESS, path]),
  ]);
  await clickButton(page, "Take all 2 unknown paths as written");
  await expect.poll(async () => (await storedRows(page)).map(({ filedIn }) => filedIn)).toEqual(paths);
  await page.waitForSelector(".question", { hidden: true });
  await press("u");
  await page.waitForSelector(".question ::-p-text(Take all 2)");
});

test("changing a column's role reads the list again, and keeps what was decided", async () => {
  await paste([
    ["url", "title", "description", "Reviewer's text"],
    ["http://a4.example/", "Smiles", "n/a", DENTIST],
  ]);
  await press("k");
  await page.$eval(".columns", (details) => Object.assign(details, { open: true }));
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.select(".column-preview th:nth-child(3) select", "other");
  await page.select(".column-preview th:nth-child(4) select", "description");
  await expect.poll(() => valuesIn(".entry-texts textarea")).toEqual([DENTIST]);
  expect(await storedRows(page)).toMatchObject([
    { decision: { kind: "keep" }, cells: { input_description: "n/a" } },
  ]);
});

test("a local business has Regional first, in its row and in the CSV, and a warning gives its reason", async () => {
  const [dentist, escorts] = ["http://smiles5.example/", "http://angels5.example/"];
  await paste([
    [dentist, "Bright Smiles", "Family dentist at 12 Oak Street, Austin, TX 78701. Call (512) 555-0142."],
    [escorts, "City Angels", "Sexy escort girls, incall and outcall, erotic massage, adults only."],
  ]);
  expect(await textOf(page, "[data-warning=adult]")).toMatch(/Perhaps adult\. \w+/);
  await openRow(page, dentist);
  expect((await pathsIn(page))[0]).toMatch(/^Regional\/.*Texas/);
  expect(recordsOf(await exportByKey())).toMatchObject([
    { url: escorts, warnings: expect.stringContaining("adult") },
    { url: dentist, is_local: "yes", regional: expect.stringMatching(/Texas/) },
  ]);
});

import { existsSync, mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scratchFile, scratchFolder } from "../support/building.ts";
import { jsonLinesOf, runClew, startClew, tableOf } from "../support/command.ts";
import { answer, localSite } from "../support/local-site.ts";
import { BAKING, BEES, CHESS, GERMAN } from "../support/pages.ts";

let home: string;
beforeEach(() => {
  home = scratchFolder();
  for (const name of ["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, home);
});
afterEach(() => vi.unstubAllEnvs());

const FETCH = ["--fetch", "--allow-private", "--delay", "0"];
const cached = (name) => readdirSync(home, { recursive: true }).filter((file) => file.endsWith(name));

test("a spreadsheet that is fetched, killed half way and run again comes back with every row once, in order", async () => {
  const site = await localSite({
    "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /own"),
    "/chess": CHESS,
    "/bread": BAKING,
    "/verein": GERMAN,
    "/bees": BEES,
    "/twin": BEES,
  });
  // It never answers in the first run, which is killed while it waits.
  site.routes["/slow"] = () => {};
  const gone = await localSite();
  gone.close();
  const rows = [
    ["s-9", `${site.origin}/chess`, "-5"],
    ["007", `${site.origin}/lost`, "two words"],
    ["s-2", `${site.origin}/bread`, ""],
    ["s-8", "ask Ann", ""],
    ["s-0", `${site.origin}/slow`, ""],
    ["s-3", `${site.origin}/verein`, "Größe"],
    ["s-7", `${gone.origin}/`, ""],
    ["s-4", `${site.origin}/chess#openings`, ""],
    ["s-6", `${site.origin}/bees`, ""],
    ["s-5", `${site.origin}/own`, ""],
    ["s-1", `${site.origin}/twin`, ""],
  ];
  const lines = [["Our id", "Website", "Stock"], ...rows].map((row) => `${row.join(";")}\r\n`);
  const args = [
    "classify",
    scratchFile("sites.csv", lines.join("")),
    ...FETCH,
    "--table",
    "--concurrency",
    "1",
  ];

  const first = startClew(...args);
  await expect.poll(site.paths, { timeout: 60_000 }).toContain("/slow");
  first.child.kill("SIGKILL");
  expect((await first.result).stdout).toBe("");
  expect(site.paths()).toEqual(["/robots.txt", "/chess", "/lost", "/bread", "/slow"]);

  site.requests.length = 0;
  site.routes["/slow"] = (response) => {
    response.writeHead(200, { "content-type": "text/html" }).write(BAKING.slice(0, 100));
    setTimeout(() => response.end(`${BAKING.slice(100)} Rye too.`), 300);
  };
  const result = await runClew(...args);
  expect(site.paths()).toEqual(["/robots.txt", "/slow", "/verein", "/bees", "/twin"]);
  const table = tableOf(result);
  expect(table.map((row) => Object.values(row).slice(0, 3))).toEqual(rows);
  expect(table.map((row) => [row.clew_state, row.clew_copy_of])).toEqual([
    ["alive", ""],
    ["dead", ""],
    ["alive", ""],
    ["", ""],
    ["alive", ""],
    ["alive", ""],
    ["dead", ""],
    ["alive", "1"],
    ["alive", ""],
    ["disallowed", ""],
    ["alive", "9"],
  ]);
  expect(table).toMatchObject({
    0: { clew_category: expect.stringContaining("Chess"), clew_title: "Chess openings and endgames" },
    1: { clew_state_detail: expect.stringContaining("404") },
    3: { clew_category: "", clew_error: expect.stringMatching(/Line 5: "ask Ann" is not a web address/) },
    4: { clew_category: expect.stringContaining("Cooking") },
    5: { clew_language: "de", clew_category: expect.stringMatching(/^World\/Deutsch/) },
  });
  expect([result.status, cached(".jsonl.gz")]).toEqual([1, []]);
});

test("a private address is not fetched unless that is allowed, and the row is classified by its title", async () => {
  const site = await localSite({ "/": BAKING });
  const result = await runClew(
    "classify",
    scratchFile("a.txt", `${site.origin}/ Chess openings`),
    "--fetch",
    "--json",
  );
  expect(jsonLinesOf(result)).toMatchObject([
    { site: { state: "refused" }, answer: expect.stringMatching(/^Games/) },
  ]);
  expect([site.paths(), result.stderr]).toEqual([[], expect.stringContaining("--allow-private")]);
});

test("a site that outlasts the time-out is unchecked, and the text for people says so", async () => {
  const site = await localSite({ "/": () => {} });
  const { stdout, status } = await runClew("classify", `${site.origin}/`, ...FETCH, "--timeout", "0.2");
  expect([stdout, status]).toEqual([expect.stringContaining("Could not check"), 0]);
});

test("--crawl-folder keeps the pages for the next run, and is an input of its own", async () => {
  const site = await localSite({ "/": CHESS });
  const folder = join(scratchFolder(), "crawl");
  const urls = [`${site.origin}/`, `${site.origin}/lost`];
  const fetchInto = () => runClew("classify", ...urls, ...FETCH, "--crawl-folder", folder, "--json");
  const fetched = jsonLinesOf(await fetchInto());
  expect(fetched).toMatchObject([
    { site: { state: "alive" }, answer: expect.stringMatching(/^Games/) },
    { site: { state: "dead" } },
  ]);
  site.close();
  expect(jsonLinesOf(await fetchInto())).toEqual(fetched);
  expect(jsonLinesOf(await runClew("classify", folder, "--json"))).toEqual(expect.arrayContaining(fetched));
});

test("what an abandoned run fetched is deleted after a week", async () => {
  const site = await localSite({ "/": CHESS });
  const run = () => runClew("classify", `${site.origin}/`, ...FETCH);
  await run();
  const [old, recent] = ["old", "recent"].map((name) => join(home, cached("fetched")[0], name));
  for (const folder of [old, recent]) mkdirSync(folder);
  utimesSync(old, new Date(2020, 0), new Date(2020, 0));
  await run();
  expect([old, recent].map(existsSync)).toEqual([false, true]);
});

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { listedTargets, spreadByHost } from "../../../lib/node/crawl/targets.ts";
import { buildFrom, keywordsIn, scratchFolder } from "../../support/building.ts";
import { runClew, startClew } from "../../support/command.ts";
import { answer, localSite } from "../../support/local-site.ts";
import { html } from "../../support/pages.ts";
import { crawl, dumpOf, GO, HTML, PAGE } from "./crawling.ts";

test("sites are told apart as alive, moved, parked, dead or not checked, and only their own pages are kept", async () => {
  const [gone, other] = [
    await localSite(),
    await localSite({ "/new": html("Moyo", "Frameworks of stones") }),
  ];
  const site = await localSite({
    "/alive": answer(
      200,
      { "content-type": "text/html; charset=iso-8859-1" },
      Buffer.from(`${PAGE} crème`, "latin1"),
    ),
    "/pdf": answer(200, { "content-type": "application/pdf" }, "%PDF"),
    "/moved": answer(301, { location: `${other.origin}/new` }),
    "/parked": html("This domain is for sale", "Make an offer today"),
    "/forbidden": answer(403),
    "/busy": answer(503),
    "/loop": answer(302, { location: "/loop" }),
    "/file": answer(302, { location: "file:///nothing" }),
  });
  gone.close();
  const paths = ["/alive", "/pdf", "/moved", "/parked", "/missing", "/forbidden", "/busy", "/loop", "/file"];
  const { out, visits, outcomes } = await crawl([...paths.map((path) => site.origin + path), gone.origin]);
  expect(outcomes.join(" ")).toBe(
    "alive alive moved parked dead unchecked unchecked unchecked unchecked dead",
  );
  expect(visits[2].finalUrl).toBe(`${other.origin}/new`);
  const index = await buildFrom([out]);
  expect(keywordsIn(index, GO)).toEqual(expect.arrayContaining(["fuseki", "crème", "moyo"]));
  expect(index.manifest.listings).toBe(2);
});

test("a page's own replacement characters are no damage to the crawl's files", async () => {
  const site = await localSite({ "/a": `${PAGE} caf\ufffd` });
  const { out } = await crawl([`${site.origin}/a`]);
  expect((await buildFrom([out])).problems).toEqual([]);
});

describe("politeness", () => {
  test("robots.txt is read once and obeyed, also where a redirect leads", async () => {
    const site = await localSite({
      "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /\n\nUser-agent: clew\nDisallow: /secret"),
      "/open": PAGE,
      "/door": answer(302, { location: "/secret/2" }),
    });
    const { outcomes } = await crawl(["/open", "/secret/1", "/door"].map((path) => site.origin + path));
    expect(outcomes).toEqual(["alive", "disallowed", "disallowed"]);
    expect(site.paths().sort()).toEqual(["/door", "/open", "/robots.txt"]);
    expect(site.requests[0].userAgent).toMatch(/^Clew/);
  });

  test.each(["MyBot (me@example.org)", "MyBot/2.0"])(
    "the agent %s obeys the rules for its name",
    async (userAgent) => {
      const site = await localSite({
        "/robots.txt": answer(200, {}, "User-agent: mybot\nDisallow: /"),
        "/a": PAGE,
      });
      expect((await crawl([`${site.origin}/a`], { userAgent })).outcomes).toEqual(["disallowed"]);
    },
  );

  test("while robots.txt fails nothing is fetched, and --retry comes back", async () => {
    const site = await localSite({ "/robots.txt": answer(503), "/a": PAGE, "/b": PAGE });
    const urls = [`${site.origin}/a`, `${site.origin}/b`];
    const { out, outcomes } = await crawl(urls);
    expect([outcomes, site.paths()]).toEqual([
      ["unchecked", "unchecked"],
      ["/robots.txt", "/robots.txt"],
    ]);
    site.routes["/robots.txt"] = answer(404);
    expect((await crawl(urls, { out })).outcomes).toEqual(["unchecked", "unchecked"]);
    expect((await crawl(urls, { out, retry: true })).outcomes).toEqual(["alive", "alive"]);
  });

  test("--retry asks a dead site again, and leaves a living one alone", async () => {
    const site = await localSite({ "/a": PAGE });
    const urls = [`${site.origin}/a`, `${site.origin}/b`];
    const { out, outcomes } = await crawl(urls);
    expect(outcomes).toEqual(["alive", "dead"]);
    site.routes["/b"] = PAGE;
    expect((await crawl(urls, { out, retry: true })).outcomes).toEqual(["alive", "alive"]);
    expect(site.paths().filter((path) => path === "/a")).toHaveLength(1);
  });

  test.each([
    ["the delay", { delay: 0.3 }, ""],
    ["a longer Crawl-delay", {}, "User-agent: *\nCrawl-delay: 0.3"],
  ])("a host rests for %s between requests", async (_, options, robots) => {
    const site = await localSite({ "/robots.txt": answer(200, {}, robots) });
    await crawl(
      ["/a", "/b", "/c"].map((path) => site.origin + path),
      options,
    );
    const [, a, b, c] = site.requests.map(({ at }) => at);
    expect(Math.min(b - a, c - b)).toBeGreaterThan(290);
  });

  test("a large host's pages are spread among the others", () => {
    const urls = Array.from({ length: 1000 }, (_, page) =>
      page < 100 ? `http://big.example/${page}` : `http://s${page}.example/`,
    );
    const firstHalf = spreadByHost(urls.map((url) => ({ url }))).slice(0, 500);
    const { length } = firstHalf.filter(({ url }) => url.includes("big"));
    expect(Math.abs(length - 50)).toBeLessThan(10);
  });
});

describe("limits", () => {
  test("a page that never ends is given up on", async () => {
    const site = await localSite({ "/": (response) => response.writeHead(200, HTML).write(PAGE) });
    const { visits } = await crawl([site.origin], { timeout: 1 });
    expect(visits[0]).toMatchObject({ outcome: "unchecked", detail: expect.stringContaining("too long") });
  });

  test("a page is kept up to the size limit, counted unpacked", async () => {
    const body = gzipSync(`${PAGE}${" ".repeat(3_000_000)}<h1>beyond</h1>`);
    const site = await localSite({ "/": answer(200, { ...HTML, "content-encoding": "gzip" }, body) });
    const words = keywordsIn(await buildFrom([(await crawl([site.origin], { maxBytes: 10_000 })).out]), GO);
    expect([words.includes("fuseki"), words.includes("beyond")]).toEqual([true, false]);
  });
});

describe("private addresses", () => {
  const spellings = ({ port }) => ["127.0.0.1", "localhost"].map((host) => `http://${host}:${port}/`);

  test("are refused by number and by name, and not even robots.txt is asked for", async () => {
    const site = await localSite({ "/": PAGE });
    expect((await crawl(spellings(site), { allowPrivate: false })).outcomes).toEqual(["refused", "refused"]);
    expect(site.requests).toEqual([]);
  });

  test("are refused after a redirect, of a page or of robots.txt", async () => {
    const inner = await localSite({ "/": PAGE });
    const [byNumber, byName] = spellings(inner).map((location) => answer(302, { location }));
    const [first, second] = [
      await localSite({ "/a": byNumber, "/b": byName }),
      await localSite({ "/robots.txt": byName }),
    ];
    const allowHost = [first, second].map(({ port }) => `127.0.0.1:${port}`);
    const { outcomes } = await crawl([`${first.origin}/a`, `${first.origin}/b`, second.origin], {
      allowPrivate: false,
      allowHost,
    });
    expect(outcomes).toEqual(["refused", "refused", "refused"]);
    expect(first.paths()).toHaveLength(3);
    expect(inner.requests).toEqual([]);
  });
});

test("shards share out all sites, and keep a host together", async () => {
  const rows = Array.from({ length: 120 }, (_, row) => ({
    category: GO,
    url: `http://s${row % 40}.example/${row}`,
  }));
  const source = {
    rows: () => [
      ...rows,
      { category: "Adult", url: "http://a.example/" },
      { category: GO, url: "ftp://f.example/" },
    ],
  };
  const shards = await Promise.all(
    [1, 2, 3].map((index) => listedTargets([source], {}, { index, count: 3 })),
  );
  expect(
    shards
      .flat()
      .map(({ url }) => url)
      .sort(),
  ).toEqual(rows.map(({ url }) => url).sort());
  const hostCounts = shards.map((targets) => new Set(targets.map(({ url }) => new URL(url).host)).size);
  expect(hostCounts[0] + hostCounts[1] + hostCounts[2]).toBe(40);
  expect(Math.min(...hostCounts)).toBeGreaterThan(5);
});

test("a folder with other files is not crawled into", async () => {
  const [site, out] = [await localSite(), scratchFolder()];
  writeFileSync(join(out, "report.csv"), "mine");
  await expect(crawl([site.origin], { out })).rejects.toThrow(/neither empty nor a crawl folder/);
});

test("a crawl folder that was copied in part stops a build", async () => {
  const site = await localSite({ "/": PAGE });
  const { out } = await crawl([site.origin]);
  writeFileSync(join(out, "pages-1-of-1.jsonl.gz"), "");
  await expect(buildFrom([out])).rejects.toThrow(/pages-1-of-1\.jsonl\.gz: it is cut off/);
});

test("clew crawl goes on after a kill, fetches no page twice, and reports", async () => {
  const words = ["alpha", "bravo", "delta", "gamma", "kappa", "sigma"];
  const site = await localSite(
    Object.fromEntries(words.map((word, page) => [`/${page}`, html(word, "stones on a board")])),
  );
  const out = scratchFolder();
  const dump = dumpOf([...words.keys(), "gone"].map((path) => `${site.origin}/${path}`));
  const args = ["crawl", dump, "--out", out, "--allow-private", "--concurrency", "1", "--delay", "0"];
  const { child, result } = startClew(...args);
  const fourth = site.routes["/3"];
  site.routes["/3"] = () => child.kill("SIGKILL");
  await result;
  site.routes["/3"] = fourth;
  appendFileSync(join(out, "pages-1-of-1.jsonl.gz"), gzipSync("half a page").subarray(0, 15));
  appendFileSync(join(out, "visits-1-of-1.jsonl"), '{"url": "http://half');
  expect((await buildFrom([out])).manifest.listings).toBe(3);

  const { status, stdout, stderr } = await runClew(...args);
  expect(site.paths().join(" ")).toBe("/robots.txt /0 /1 /2 /3 /robots.txt /3 /4 /5 /gone");
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringMatching(/^alive +6 +85\.7%.*\ndead +1 +14\.3%/s),
    expect.stringContaining("7 of 7"),
  ]);
  expect(readFileSync(join(out, "report.csv"), "utf8").split("\r\n")[1]).toMatch(
    /\/gone,dead,.*404.*,Games\/Go$/,
  );
  const index = await buildFrom([dump, out]);
  expect(keywordsIn(index, GO)).toEqual(expect.arrayContaining(words));
  expect([index.manifest.listings, index.problems]).toEqual([7, []]);
}, 300_000);

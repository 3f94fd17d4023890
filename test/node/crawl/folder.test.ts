import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { Lock } from "../../../lib/node/crawl/lock.ts";
import { WHOLE } from "../../../lib/node/crawl/targets.ts";
import { buildFrom, keywordsIn, scratchFolder } from "../../support/building.ts";
import { startClew } from "../../support/command.ts";
import { localSite } from "../../support/local-site.ts";
import { html } from "../../support/pages.ts";
import { crawl, dumpOf, GO, HTML, PAGE } from "./crawling.ts";

/** The next page that is saved fits only in part. Then there is room again. */
const disk = vi.hoisted(() => ({ isFull: false }));
vi.mock("node:fs", async (original) => {
  const real = await original();
  const appendFileSync = (file, data) => {
    if (!disk.isFull || !Buffer.isBuffer(data)) return real.appendFileSync(file, data);
    disk.isFull = false;
    real.appendFileSync(file, data.subarray(0, 20));
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
  return { ...real, appendFileSync };
});

const locksIn = (folder) => readdirSync(folder).filter((name) => name.startsWith(".lock"));

test("a second crawl on a folder is refused, and the first ends whole", async () => {
  const [site, out] = [await localSite(), scratchFolder()];
  const asked = new Promise((resolve) => {
    site.routes["/"] = resolve;
  });
  const first = startClew("crawl", dumpOf([site.origin]), "--out", out, "--allow-private", "--delay", "0");
  const response = await asked;
  await expect(crawl([site.origin], { out })).rejects.toThrow(`is using ${out} (process ${first.child.pid} `);
  response.writeHead(200, HTML).end(PAGE);
  expect((await first.result).status).toBe(0);
  expect([site.paths(), locksIn(out)]).toEqual([["/robots.txt", "/"], []]);
  expect(keywordsIn(await buildFrom([out]), GO)).toContain("fuseki");
});

test("only the other shards of one crawl may share its folder", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".lock-1-of-2-77@elsewhere"), "");
  expect(() => new Lock(folder, { index: 1, count: 2 })).toThrow(/Another crawl/);
  expect(() => new Lock(folder, WHOLE)).toThrow(/Another crawl/);
  new Lock(folder, { index: 2, count: 2 }).release();
  expect(locksIn(folder)).toEqual([".lock-1-of-2-77@elsewhere"]);
});

test("the lock of another machine's crawl expires", () => {
  const folder = scratchFolder();
  const file = join(folder, ".lock-1-of-1-77@elsewhere");
  writeFileSync(file, "");
  const minuteAgo = new Date(Date.now() - 60_000);
  utimesSync(file, minuteAgo, minuteAgo);
  new Lock(folder, WHOLE).release();
  expect(existsSync(file)).toBe(false);
});

test("a crawl whose lock was taken writes no more", async () => {
  const out = scratchFolder();
  const site = await localSite({
    "/": (response) => {
      rmSync(join(out, locksIn(out)[0]));
      response.writeHead(200, HTML).end(PAGE);
    },
  });
  await expect(crawl([site.origin], { out })).rejects.toThrow(/Another crawl has taken over/);
});

test("a full disk stops the crawl, and the next run loses nothing", async () => {
  const words = ["alpha", "bravo", "delta"];
  const site = await localSite(
    Object.fromEntries(words.map((word) => [`/${word}`, html(word, "stones on a board")])),
  );
  const [urls, out] = [words.map((word) => `${site.origin}/${word}`), scratchFolder()];
  disk.isFull = true;
  await expect(crawl(urls, { out })).rejects.toThrow(/^Cannot write to .*jsonl\.gz: the disk is full\.$/);
  await vi.waitFor(() => expect(site.paths()).toHaveLength(4), { timeout: 30_000 });
  await crawl(urls, { out });
  const index = await buildFrom([out]);
  expect([keywordsIn(index, GO), index.problems]).toEqual([expect.arrayContaining(words), []]);
});

test("a folder of format 1 is gone on with, and builds", async () => {
  const [site, out] = [await localSite({ "/new": html("Moyo", "Frameworks of stones") }), scratchFolder()];
  const start = `{"url":"${site.origin}/old","categories":["Games/Go"]`;
  const page = gzipSync(`${start},"html":${JSON.stringify(PAGE)}}\n`);
  writeFileSync(join(out, "crawl.json"), '{"format":1,"date":"2026-03-01"}\n');
  writeFileSync(join(out, "pages-1-of-1.jsonl.gz"), page);
  writeFileSync(
    join(out, "visits-1-of-1.jsonl"),
    `${start},"outcome":"alive","detail":"The site was read.","pagesEnd":${page.length}}\n`,
  );
  await crawl([`${site.origin}/old`, `${site.origin}/new`], { out });
  expect(site.paths()).toEqual(["/robots.txt", "/new"]);
  expect(keywordsIn(await buildFrom([out]), GO)).toEqual(expect.arrayContaining(["fuseki", "moyo"]));
});

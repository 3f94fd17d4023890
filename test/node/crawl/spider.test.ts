import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ReadLog } from "../../../lib/build/sources/read-log.ts";
import { readCatalogueJson } from "../../../lib/catalogue/formats/catalogue-json.ts";
import { placeLink } from "../../../lib/catalogue/links/placement.ts";
import { crawlLinks } from "../../../lib/node/crawl/runs.ts";
import { DEFAULT_SETTINGS } from "../../../lib/node/crawl/settings.ts";
import { buildFrom, curlieFolder, scratchFile, scratchFolder } from "../../support/building.ts";
import { runClew } from "../../support/command.ts";
import { localSite } from "../../support/local-site.ts";
import { html } from "../../support/pages.ts";

const linksIn = (out) => readCatalogueJson(readFileSync(join(out, "catalogue.json"), "utf8")).links;

/** Three sites in a ring. They take turns at being called "localhost", as only links to another host go out. */
async function ring() {
  const [seed, near, far] = [await localSite(), await localSite(), await localSite()];
  const urls = [`${seed.origin}/`, `http://localhost:${near.port}/`, `${far.origin}/`];
  const list = (title, url, anchor, text) =>
    html(
      title,
      `<h1>${title}</h1><ul><li><a href="${url}">${anchor}</a> - ${text}</ul><a href="/inner">More</a>`,
    );
  seed.routes["/"] = list("Chess links", urls[1], "Chess openings", "Chess endgames, gambits and puzzles.");
  near.routes["/"] = list(
    "Astronomy links",
    urls[2],
    "Galaxy atlas",
    "Astronomy of galaxies: redshifts, quasars and telescopes.",
  );
  far.routes["/"] = list("More links", urls[1], "Chess again", "Chess tournaments.");
  return { sites: [seed, near, far], urls };
}

test("clew crawl --links follows outgoing links to a depth, and writes a catalogue", async () => {
  const { sites, urls } = await ring();
  const out = scratchFolder();
  const seeds = scratchFile("seeds.txt", `\ufeff${urls[0]}\r\n\r\n`);
  const { status, stdout } = await runClew(
    "crawl",
    "--links",
    seeds,
    "--depth",
    "1",
    "--out",
    out,
    "--allow-private",
    "--delay",
    "0",
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("Catalogue of 2 links")]);
  expect(sites.map((site) => site.paths())).toEqual([["/robots.txt", "/"], ["/robots.txt", "/"], []]);
  expect(linksIn(out).map((link) => [link.url, placeLink(link).category])).toEqual([
    [urls[1], expect.stringMatching(/^Games/)],
    [urls[2], expect.stringMatching(/^Science/)],
  ]);
});

test("it stops at the page limit, goes on from there, and fetches a page of a ring once", async () => {
  const { sites, urls } = await ring();
  const index = await buildFrom([curlieFolder()]);
  const options = {
    ...DEFAULT_SETTINGS,
    delay: 0,
    allowPrivate: true,
    depth: 9,
    out: scratchFolder(),
    log: new ReadLog(),
  };
  expect(await crawlLinks([urls[0]], index, { ...options, maxPages: 1 })).toMatchObject({
    links: 1,
    isCutShort: true,
  });
  expect(await crawlLinks([urls[0], `${urls[0]}#/chess`], index, { ...options, maxPages: 9 })).toMatchObject({
    links: 2,
    isCutShort: false,
  });
  expect(sites.map((site) => site.paths().filter((path) => path === "/").length)).toEqual([1, 1, 1]);
  expect(
    linksIn(options.out)[0]
      .contexts.map(({ page }) => page)
      .sort(),
  ).toEqual([urls[0], urls[2]].sort());
  await expect(crawlLinks(["missing.txt"], index, options)).rejects.toThrow(/neither a file nor a URL/);
});

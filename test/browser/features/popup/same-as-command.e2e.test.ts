import { existsSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DEFAULT_CORPUS, readDevSet } from "../../../../lib/node/eval/dev-sets.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { jsonLinesOf, pipeToClew } from "../../../support/command.ts";
import { BAKING, BEES, CHESS, GERMAN, JAPANESE } from "../../../support/pages.ts";
import { pathsToShow } from "../../../support/shown.ts";
import { answerIn, pathsIn } from "../../../support/views.ts";

const PAGES_FROM_EACH_SET = Number(process.env.CLEW_PAGES ?? 6);
/** What only a live page has, or would take it elsewhere. */
const LIVE_ONLY = /<i?frame\b|shadowroot|http-equiv=["']?refresh/i;
/** Saved pages name outside style sheets, which are not served; this turns off their own as well. */
const WITHOUT_STYLES = { "content-security-policy": "style-src-elem 'none'; script-src 'none'" };

async function samples() {
  const own = [BEES, CHESS, BAKING, GERMAN, JAPANESE].map((html, id) => ({
    url: `https://site${id}.example/`,
    html,
  }));
  if (!existsSync(DEFAULT_CORPUS)) return own;
  const sets = await Promise.all(["today", "homepages"].map((name) => readDevSet(DEFAULT_CORPUS, name)));
  const real = sets.flatMap((set) =>
    set.filter(({ html }) => !LIVE_ONLY.test(html)).slice(0, PAGES_FROM_EACH_SET),
  );
  return [...own, ...real];
}

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

test("the popup gives the same paths as `clew classify` for the same URL and HTML", {
  timeout: 600_000,
}, async () => {
  const pages = await samples();
  const input = pages.map(({ url, html }) => JSON.stringify({ id: url, url, html })).join("\n");
  const reports = jsonLinesOf(pipeToClew(["classify", "--jsonl", "-"], input));

  for (const [place, { url, html }] of pages.entries()) {
    const { suggestions, answer, obstacle, isLocal, regional } = reports[place];
    const page = await clew.visit(url, { body: html, headers: WITHOUT_STYLES });
    const popup = await clew.click(page);
    expect.soft(suggestions, url).toHaveLength(5);
    if (obstacle) expect.soft(await pathsIn(popup), url).toEqual([]);
    else {
      expect.soft(await pathsIn(popup), url).toEqual(pathsToShow(reports[place]));
      expect.soft(await answerIn(popup), url).toBe(isLocal ? regional[0].path : (answer ?? ""));
    }
    await page.close();
  }
});

import { join } from "node:path";
import { ReadLog } from "../../../lib/build/sources/read-log.ts";
import { crawlDumps } from "../../../lib/node/crawl/runs.ts";
import { DEFAULT_SETTINGS } from "../../../lib/node/crawl/settings.ts";
import { visitsIn } from "../../../lib/node/sources/crawl-folder.ts";
import { curlieFolder, scratchFolder } from "../../support/building.ts";
import { html } from "../../support/pages.ts";

export const GO = "Games/Go";
export const PAGE = html("Fuseki", "Ladders, semeai and tesuji");
export const HTML = { "content-type": "text/html" };
export const dumpOf = (urls) => curlieFolder(urls.map((url) => [GO, url, "", ""]));

/** Crawls the URLs, and gives each one's latest visit. */
export async function crawl(urls, options = {}) {
  const settings = { ...DEFAULT_SETTINGS, delay: 0, allowPrivate: true, out: scratchFolder(), ...options };
  await crawlDumps([dumpOf(urls)], { ...settings, log: new ReadLog() });
  const visits = new Map();
  for await (const visit of visitsIn(join(settings.out, "visits-1-of-1.jsonl"))) visits.set(visit.url, visit);
  const inOrder = urls.map((url) => visits.get(new URL(url).href));
  return { out: settings.out, visits: inOrder, outcomes: inOrder.map((visit) => visit?.outcome) };
}

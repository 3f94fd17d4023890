import { open } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { readCrawlDate, shardFiles, shardsIn, type Visit, visitsIn } from "../sources/crawl-folder.ts";

/** A visit, and where its page lies: from `pagesStart` to `pagesEnd` of the file `pages`. */
export interface SavedVisit extends Visit {
  pages: string;
  pagesStart: number;
}

/** The latest visit to each URL of a crawl folder, in the order of the first ones. */
export async function savedVisits(folder: string): Promise<Map<string, SavedVisit>> {
  readCrawlDate(folder);
  const latest = new Map<string, SavedVisit>();
  for (const shard of shardsIn(folder)) {
    const { visits, pages } = shardFiles(folder, shard);
    let pagesStart = 0;
    for await (const visit of visitsIn(visits)) {
      latest.set(visit.url, { ...visit, pages, pagesStart });
      pagesStart = visit.pagesEnd;
    }
  }
  return latest;
}

/** The HTML that a visit kept, if any. */
export async function savedPage({ pages, pagesStart, pagesEnd }: SavedVisit): Promise<string | undefined> {
  if (pagesEnd === pagesStart) return undefined;
  try {
    const file = await open(pages);
    const wanted = { buffer: Buffer.alloc(pagesEnd - pagesStart), position: pagesStart };
    const { buffer } = await file.read(wanted).finally(() => file.close());
    return JSON.parse(gunzipSync(buffer).toString()).html;
  } catch (cause) {
    throw new Error(`Cannot read ${pages}: it is missing, cut off or damaged. Copy it again.`, { cause });
  }
}

import {
  type Catalogue,
  catalogueJson,
  catalogueOfLinks,
  readCatalogueJson,
} from "../exchange/catalogue-json.ts";
import { userDatabase as db } from "./user-database.ts";
import { importPart, readDecisions } from "./user-exchange.ts";
import { linkOf } from "./user-links.ts";

/**
 * A spare copy of the catalogue in Cache Storage, which the browser keeps apart from IndexedDB. It is a cache
 * named after its time, with small exports under made-up addresses. The one without links is written last.
 */
const PREFIX = "spare-";
const LAST_PART = "https://clew.invalid/decisions";
/** Few enough that no click waits for one. */
const LINKS_IN_PART = 200;

/** The earlier copy stays until this one is whole. */
export async function writeSpare(): Promise<void> {
  const name = `${PREFIX}${Date.now()}`;
  const cache = await caches.open(name);
  const put = (address: string, part: Catalogue): Promise<void> =>
    cache.put(address, new Response([...catalogueJson(part)].join("")));
  try {
    for (let place = 0, after = ""; ; place++) {
      const rows = await db.links.where("key").above(after).limit(LINKS_IN_PART).toArray();
      if (rows.length === 0) break;
      await put(`https://clew.invalid/links/${place}`, catalogueOfLinks(rows.map(linkOf)));
      after = rows[rows.length - 1].key;
    }
    await put(LAST_PART, { links: [], ...(await readDecisions()) });
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  await dropSpares(name);
}

export async function dropSpares(except?: string): Promise<void> {
  for (const name of await spareNames()) if (name !== except) await caches.delete(name);
}

/** When the newest whole copy was begun. */
export async function timeOfSpare(): Promise<number | undefined> {
  for (const name of await spareNames()) {
    if (await caches.match(LAST_PART, { cacheName: name })) return Number(name.slice(PREFIX.length));
  }
  return undefined;
}

/** Adds the copy of that time to the catalogue. Doing so again changes nothing. */
export async function restoreSpare(time: number): Promise<void> {
  const cache = await caches.open(`${PREFIX}${time}`);
  for (const address of await cache.keys()) {
    const part = (await cache.match(address)) as Response;
    await importPart(readCatalogueJson(await part.text()));
  }
}

/** Newest first. */
async function spareNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

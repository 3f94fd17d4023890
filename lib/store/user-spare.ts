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
 * named after its time, with small exports under made-up addresses. The decisions are written last, and make it whole.
 */
const PREFIX = "spare-";
const DECISIONS = "https://clew.invalid/decisions";
/** Few enough that no click waits for one. */
const LINKS_IN_PART = 200;
/** A copy of more parts takes seconds to make, so its links may be this old. */
const MOST_PARTS_RENEWED_AT_ONCE = 10;
const LARGE_COPY_LASTS_MS = 3_600_000;

export interface Spare {
  cache: Cache;
  /** When its links were copied. */
  madeAt: number;
  linkParts: Request[];
}

/** The newest copy that is whole. */
export async function findSpare(): Promise<Spare | undefined> {
  for (const name of await spareNames()) {
    const cache = await caches.open(name);
    const parts = await cache.keys();
    const linkParts = parts.filter(({ url }) => url !== DECISIONS);
    if (linkParts.length < parts.length)
      return { cache, madeAt: Number(name.slice(PREFIX.length)), linkParts };
  }
  return undefined;
}

export async function renewSpare(): Promise<void> {
  const spare = await findSpare();
  const isLarge = spare && spare.linkParts.length > MOST_PARTS_RENEWED_AT_ONCE;
  if (isLarge && Date.now() - spare.madeAt < LARGE_COPY_LASTS_MS) await putDecisions(spare.cache);
  else await writeSpare();
}

/** Adds the copy to the catalogue, and tells whether all of it could be read. Doing so again changes nothing. */
export async function restoreSpare({ cache, linkParts }: Spare): Promise<boolean> {
  let isWhole = true;
  // The decisions may be newer than the links, and keep out those deleted since.
  for (const address of [DECISIONS, ...linkParts]) {
    const part = await readPart(cache, address).catch(console.warn);
    if (part) await importPart(part);
    else isWhole = false;
  }
  return isWhole;
}

export async function dropSpares(except?: string): Promise<void> {
  for (const name of await spareNames()) if (name !== except) await caches.delete(name);
}

/** The earlier copy stays until this one is whole. */
async function writeSpare(): Promise<void> {
  const name = `${PREFIX}${Date.now()}`;
  const cache = await caches.open(name);
  try {
    for (let place = 0, after = ""; ; place++) {
      const rows = await db.links.where("key").above(after).limit(LINKS_IN_PART).toArray();
      if (rows.length === 0) break;
      await putPart(cache, `https://clew.invalid/links/${place}`, catalogueOfLinks(rows.map(linkOf)));
      after = rows[rows.length - 1].key;
    }
    await putDecisions(cache);
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  await dropSpares(name);
}

async function putDecisions(cache: Cache): Promise<void> {
  await putPart(cache, DECISIONS, { links: [], ...(await readDecisions()) });
}

function putPart(cache: Cache, address: string, part: Catalogue): Promise<void> {
  return cache.put(address, new Response([...catalogueJson(part)].join("")));
}

async function readPart(cache: Cache, address: RequestInfo): Promise<Catalogue> {
  const response = (await cache.match(address)) as Response;
  return readCatalogueJson(await response.text());
}

/** Newest first. */
async function spareNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

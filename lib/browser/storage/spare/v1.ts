import { readCatalogueJson } from "../../../catalogue/formats/catalogue-json.ts";
import { changeUserData, userDatabase as db } from "../user/database.ts";
import { importPart } from "../user/exchange.ts";
import { NEEDS_V1_SPARE } from "../user/marks.ts";
import { readSetting } from "../user/settings.ts";
import { cleanedCatalogue } from "../user/upgrade.ts";
import { readCached } from "./format.ts";

/**
 * The spare copy of version 1 of the database is a cache named after its time, with small exports under made-up
 * addresses. The decisions were written last, and make it whole.
 */
const PREFIX = "spare-";
const DECISIONS = "https://clew.invalid/decisions";

/** The name of the newest such copy that is whole. */
export async function findV1Spare(): Promise<string | undefined> {
  for (const cacheName of (await names()).reverse()) {
    if (await caches.match(DECISIONS, { cacheName })) return cacheName;
  }
  return undefined;
}

/** Imports that copy if a loss has called for it. Doing so twice changes nothing. */
export async function restoreAnyV1Spare(): Promise<void> {
  const name = await readSetting(NEEDS_V1_SPARE, "");
  if (!name) return;
  const cache = await caches.open(name);
  const linkParts = (await cache.keys()).map(({ url }) => url).filter((url) => url !== DECISIONS);
  let isPartial = false;
  // The decisions may be newer than the links, and keep out those deleted since.
  for (const address of [DECISIONS, ...linkParts]) {
    const part = await readCached(cache, address)
      .then((text = "") => readCatalogueJson(text))
      .catch(console.warn);
    if (part) await importPart(cleanedCatalogue(part));
    else isPartial = true;
  }
  await changeUserData(async () => {
    await db.notices.put({ name: "loss", copiedAt: Number(name.slice(PREFIX.length)), isPartial });
    await db.settings.delete(NEEDS_V1_SPARE);
  });
}

export async function dropV1Spares(): Promise<void> {
  for (const name of await names()) {
    // A deleted cache keeps its files for as long as any script has it open, but a deleted entry does not.
    const cache = await caches.open(name);
    for (const request of await cache.keys()) await cache.delete(request);
    await caches.delete(name);
  }
}

/** Oldest first. */
async function names(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

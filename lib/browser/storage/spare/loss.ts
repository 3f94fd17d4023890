import type { UserDatabase } from "../user/database.ts";
import { HAS_DATABASE, NEEDS_V1_SPARE } from "../user/marks.ts";
import { readManifest, SPARE_CACHE } from "./format.ts";
import { restoreSpare } from "./restore.ts";
import { findV1Spare } from "./v1.ts";

/** A cache that exists while Clew itself has emptied the database, which is no loss to tell of. */
export const EMPTIED_ON_PURPOSE = "emptied-on-purpose";

/**
 * A browser that finds its IndexedDB files damaged starts again with empty ones, and tells nobody. So one mark lies
 * in the database and one in Cache Storage. If only that one is left, the database has been emptied.
 */
export async function isEmptied(db: UserDatabase): Promise<boolean> {
  if (await db.settings.get(HAS_DATABASE)) return false;
  if ((await caches.has(HAS_DATABASE)) || (await caches.has(SPARE_CACHE))) return true;
  await db.settings.put({ name: HAS_DATABASE, value: true });
  await caches.open(HAS_DATABASE);
  return false;
}

/**
 * Puts the spare copy back, and tells whether it left a notice of a loss. The mark is written last,
 * so if the database cannot take the copy, or the browser is killed, the next start tries again.
 */
export async function refill(db: UserDatabase): Promise<boolean> {
  const hasManifest = (await readManifest(await caches.open(SPARE_CACHE))) !== undefined;
  const v1Spare = hasManifest ? undefined : await findV1Spare();
  if (v1Spare) await db.settings.put({ name: NEEDS_V1_SPARE, value: v1Spare });
  const restored = v1Spare ? {} : await restoreSpare(db);
  const isLoss = !(restored.copiedAt && !restored.isPartial && (await caches.has(EMPTIED_ON_PURPOSE)));
  await db.transaction("rw", db.notices, db.settings, db.journal, async () => {
    if (isLoss) await db.notices.put({ name: "loss", ...restored });
    // A damaged part must leave the copy, or it would count as a loss each time.
    if (isLoss) await db.journal.bulkAdd(db.tables.map(({ name }) => ({ table: name })));
    await db.settings.put({ name: HAS_DATABASE, value: true });
  });
  await caches.delete(EMPTIED_ON_PURPOSE);
  return isLoss;
}

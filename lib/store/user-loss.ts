import { userDatabase as db } from "./user-database.ts";
import { readSetting, writeSetting } from "./user-settings.ts";
import { findSpare, restoreSpare } from "./user-spare.ts";

const MARK = "has-database";

/**
 * A browser that finds its IndexedDB files damaged starts again with empty ones, and tells nobody. So one mark lies
 * in the database and one in Cache Storage. If only that one is left, this restores the spare copy and leaves a notice.
 * If the database cannot take the copy, this fails without the mark, and the next call tries again.
 */
export async function repairAnyLoss(): Promise<boolean> {
  if (await readSetting(MARK, false)) return false;
  const isLost = await caches.has(MARK);
  if (isLost) {
    await db.notices.put({ name: "loss" });
    const spare = await findSpare();
    if (spare && (await restoreSpare(spare))) await db.notices.put({ name: "loss", copiedAt: spare.madeAt });
  }
  await writeSetting(MARK, true);
  await caches.open(MARK);
  return isLost;
}

import { userDatabase as db } from "./user-database.ts";
import { readSetting, writeSetting } from "./user-settings.ts";
import { restoreSpare, timeOfSpare } from "./user-spare.ts";

const MARK = "has-database";

/**
 * A browser that finds its IndexedDB files damaged starts again with empty ones, and tells nobody. So one mark lies
 * in the database and one in Cache Storage. If only that one is left, this restores the spare copy and leaves a notice.
 */
export async function repairAnyLoss(): Promise<boolean> {
  if (await readSetting(MARK, false)) return false;
  const isLost = await caches.has(MARK);
  if (isLost) {
    const copiedAt = await timeOfSpare();
    // A copy that cannot be read leaves the user with their exports.
    const isRestored = copiedAt && (await restoreSpare(copiedAt).then(() => true, console.warn));
    await db.notices.put({ name: "loss", copiedAt: isRestored ? copiedAt : undefined });
  }
  await writeSetting(MARK, true);
  await caches.open(MARK);
  return isLost;
}

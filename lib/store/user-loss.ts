import { userDatabase as db } from "./user-database.ts";
import { readSetting, writeSetting } from "./user-settings.ts";

const MARK = "has-database";

/**
 * A browser that finds its IndexedDB files damaged starts again with empty ones, and tells nobody. So one mark lies
 * in the database and one in Cache Storage, which is kept apart. If only that one is left, this leaves a notice.
 */
export async function noteAnyLoss(): Promise<boolean> {
  const isLost = !(await readSetting(MARK, false)) && (await caches.has(MARK));
  if (isLost) await db.notices.put({ name: "loss" });
  await writeSetting(MARK, true);
  await caches.open(MARK);
  return isLost;
}

import { userDatabase as db } from "./database.ts";
import { explainFault } from "./faults.ts";

/** In every database that is whole: see `isEmptied`. */
export const HAS_DATABASE = "has-database";
/** Set along with a removal that must leave nothing in the browser's files, and until it has. */
export const NEEDS_SCRUB = "needs-scrub";
/** The name of a spare copy of version 1 that has yet to be put back. */
export const NEEDS_V1_SPARE = "needs-v1-spare";

/** A setting's stored value, or else `fallback`. Settings are not exported, and "Erase all" leaves them. */
export async function readSetting<Value>(name: string, fallback: Value): Promise<Value> {
  const row = await db.settings.get(name);
  return row ? (row.value as Value) : fallback;
}

export async function writeSetting(name: string, value: unknown): Promise<void> {
  await db.settings.put({ name, value }).catch(explainFault);
}

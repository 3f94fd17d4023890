import { userDatabase as db } from "./database.ts";
import { explainFault } from "./faults.ts";

/** A setting's stored value, or else `fallback`. Settings are not exported, and "Erase all" leaves them. */
export async function readSetting<Value>(name: string, fallback: Value): Promise<Value> {
  const row = await db.settings.get(name);
  return row ? (row.value as Value) : fallback;
}

export async function writeSetting(name: string, value: unknown): Promise<void> {
  await db.settings.put({ name, value }).catch(explainFault);
}

import { Dexie, type ObservabilitySet } from "dexie";
import { type Learning, learn } from "../../../core/corrections/learned-keywords.ts";
import { userDatabase } from "../../storage/user/database.ts";
import { correctionKey, type PageCorrection, parseCorrection } from "./correction.ts";

/** The newest this many teach, which bounds the worker's start. Older ones still hold for their own URL. */
const MOST_LESSONS = 2000;

let learning: Promise<Learning> | undefined;

export async function readCorrection(url: string | undefined): Promise<PageCorrection | undefined> {
  const key = correctionKey(url);
  const row = key && (await userDatabase.corrections.get(key));
  return row ? parseCorrection(row) : undefined;
}

/** Newest first. */
export async function readCorrections(limit = Number.POSITIVE_INFINITY): Promise<PageCorrection[]> {
  const rows = await userDatabase.corrections.orderBy("madeAt").reverse().limit(limit).toArray();
  return rows.map(parseCorrection);
}

/** For the worker. It learns again after any change, since imports and "Erase all" write to the table too. */
export async function currentLearning(): Promise<Learning> {
  // Dexie adds a listener only once.
  Dexie.on.storagemutated.subscribe(forgetIfChanged);
  learning ??= readCorrections(MOST_LESSONS).then(learn);
  return learning.catch((error) => {
    learning = undefined;
    throw error;
  });
}

function forgetIfChanged(parts: ObservabilitySet): void {
  if (Object.keys(parts).some((part) => part.includes("/corrections/"))) learning = undefined;
}

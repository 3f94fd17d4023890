import { type Folding, FULL_DEPTH } from "../../../catalogue/links/folders.ts";
import { type NoticeRow, userDatabase } from "../../storage/user/database.ts";
import type { TallyRow } from "../../storage/user/rows.ts";
import { readSetting } from "../../storage/user/settings.ts";
import { readTallies } from "../../storage/user/tallies.ts";
import { FOLDING_SETTING } from "./messages.ts";

/** Held by the tab that runs an import. The browser releases it however the tab ends. */
export const IMPORT_LOCK = "catalogue:import";

export interface Overview {
  tallies: TallyRow["counts"];
  folding: Folding;
  notices: NoticeRow[];
  isImporting: boolean;
}

export async function readOverview(): Promise<Overview> {
  // The lock comes first, or an import that ends between the two would look interrupted.
  const wasImporting = await isImporting();
  const [tallies, folding, notices] = await Promise.all([
    readTallies(),
    readSetting(FOLDING_SETTING, { depth: FULL_DEPTH, fewest: 1 }),
    userDatabase.notices.toArray(),
  ]);
  return { tallies, folding, notices, isImporting: wasImporting || (await isImporting()) };
}

async function isImporting(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === IMPORT_LOCK);
}

import type { Folding } from "../../../catalogue/links/folders.ts";
import { type NoticeRow, userDatabase } from "../../storage/user/database.ts";
import { readFolding } from "../../storage/user/folding.ts";
import type { TallyRow } from "../../storage/user/rows.ts";
import { countToReview } from "../../storage/user/search.ts";
import { readTallies } from "../../storage/user/tallies.ts";

/** Held by the tab that runs an import. The browser releases it however the tab ends. */
export const IMPORT_LOCK = "catalogue:import";

export interface Overview {
  tallies: TallyRow["counts"];
  /** How many of the doubtful links are the user's own. */
  toReview: number;
  folding: Folding;
  notices: NoticeRow[];
  isImporting: boolean;
}

export async function readOverview(): Promise<Overview> {
  // The lock comes first, or an import that ends between the two would look interrupted.
  const wasImporting = await isImporting();
  // In one transaction, so that the counts agree with each other.
  const [tallies, toReview, folding, notices] = await userDatabase.transaction(
    "r",
    ["tallies", "links", "settings", "notices"],
    () => Promise.all([readTallies(), countToReview(), readFolding(), userDatabase.notices.toArray()]),
  );
  return { tallies, toReview, folding, notices, isImporting: wasImporting || (await isImporting()) };
}

async function isImporting(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === IMPORT_LOCK);
}

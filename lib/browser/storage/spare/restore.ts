import { primaryKeyOf, readInBatches } from "../user/batches.ts";
import type { UserDatabase } from "../user/database.ts";
import { HAS_DATABASE } from "../user/marks.ts";
import { type TallyRow, tallyRowsOf } from "../user/rows.ts";
import { Blocks, writeBlocks } from "../user/search-blocks.ts";
import { partsNamedIn, partsStoredIn, readManifest, readPart, SPARE_CACHE } from "./format.ts";

export interface Restored {
  /** Missing if the copy could not say, or there was none. */
  copiedAt?: number;
  /** Some of the copy was damaged. */
  isPartial?: boolean;
  hasSettings?: boolean;
}

/** Fills an emptied database from the spare copy. If that is cut short, the next call goes on where it stopped. */
export async function restoreSpare(db: UserDatabase): Promise<Restored> {
  const cache = await caches.open(SPARE_CACHE);
  const manifest = await readManifest(cache);
  const addresses = manifest ? partsNamedIn(manifest) : await partsStoredIn(cache);
  if (addresses.length === 0) return {};
  const lost: string[] = [];
  for (const address of addresses) {
    const part = await readPart(cache, address);
    if (!part) {
      lost.push(address);
      continue;
    }
    const table = db.table(part.table);
    const rows = part.rows.filter((row) => part.table !== "settings" || row.name !== HAS_DATABASE);
    // Without a manifest parts may overlap, and the later must win.
    const isDone = manifest && rows.length > 0 && (await table.get(primaryKeyOf(table, rows[0])));
    if (!isDone) await db.transaction("rw", table, () => table.bulkPut(rows));
  }
  await recount(db);
  return {
    copiedAt: manifest?.madeAt,
    isPartial: !manifest || lost.length > 0,
    hasSettings: manifest?.tables.settings.every(({ address }) => !lost.includes(address)),
  };
}

async function recount(db: UserDatabase): Promise<void> {
  let tallies: TallyRow[] = [];
  const blocks = new Blocks();
  for await (const links of readInBatches(db.links)) {
    const known = tallies.flatMap(({ counts }) => counts);
    tallies = tallyRowsOf(known, [], links);
    for (const link of links) blocks.add(link);
  }
  await writeBlocks(blocks, db.blocks, db.blockWords);
  await db.tallies.bulkPut(tallies);
  let count = 0;
  for await (const pages of readInBatches(db.pages)) for (const { links } of pages) count += links.length;
  if (count > 0) await db.totals.put({ name: "gathered", count });
}

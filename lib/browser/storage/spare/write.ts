import { cmp, type Table } from "dexie";
import { type Key, primaryKeyOf, readInBatches } from "../user/batches.ts";
import type { UserDatabase } from "../user/database.ts";
import { isCopied } from "../user/journal.ts";
import { HAS_DATABASE } from "../user/marks.ts";
import {
  MANIFEST,
  newPartAddress,
  partsNamedIn,
  partsStoredIn,
  partText,
  readCached,
  readManifest,
  SPARE_CACHE,
  type SpareEntry,
} from "./format.ts";

/** What a change of one row costs to copy. A part grows to twice this before it is cut, so few are tiny. */
const PART_CHARACTERS = 64_000;

/**
 * How far the copy is trusted: to lack only what the journal names; to lack whole parts too, or have stray ones,
 * as after a crash; or not at all, so that each part is compared with the database.
 */
export type Check = "journal" | "parts" | "rows";

/** Brings the spare copy up to date. The earlier state stays whole until the new one is. */
export async function updateSpare(db: UserDatabase, check: Check = "journal"): Promise<void> {
  const cache = await caches.open(SPARE_CACHE);
  const old = await readManifest(cache);
  if (old?.version !== db.verno) check = "rows";
  const madeAt = Date.now();
  const journal = await db.journal.toArray();
  if (check === "journal" && journal.length === 0) return;

  const stored = new Set(check === "journal" && old ? partsNamedIn(old) : await partsStoredIn(cache));
  const tables: Record<string, SpareEntry[]> = {};
  try {
    for (const table of db.tables.filter(({ name }) => isCopied(name))) {
      const entries = old?.tables[table.name] ?? [];
      const changes = journal.filter((change) => change.table === table.name);
      const isAllStale = check === "rows" || changes.some(({ keys }) => !keys);
      const changed = new Set(changes.flatMap(({ keys = [] }) => keys.map((key) => placeOf(key, entries))));
      const isStale = (place: number): boolean =>
        isAllStale || changed.has(place) || (place < entries.length && !stored.has(entries[place].address));
      tables[table.name] = await copyTable(cache, table, entries, isStale);
    }
    if (!(await db.settings.get(HAS_DATABASE)))
      throw new Error("The database was emptied while being copied.");
    const manifest = { version: db.verno, madeAt, tables };
    await cache.put(MANIFEST, new Response(JSON.stringify(manifest)));
    const named = new Set(partsNamedIn(manifest));
    for (const address of stored) if (!named.has(address)) await cache.delete(address);
  } catch (error) {
    await dropStrayParts(cache, stored);
    throw error;
  }
  await db.journal.bulkDelete(journal.map(({ id }) => id as number));
}

/** Gives back the room that a failed update took. */
async function dropStrayParts(cache: Cache, earlier: Set<string>): Promise<void> {
  const manifest = await readManifest(cache);
  const kept = manifest ? new Set(partsNamedIn(manifest)) : earlier;
  for (const address of await partsStoredIn(cache)) if (!kept.has(address)) await cache.delete(address);
}

/** Which part a key belongs in. The first also takes the keys before it. */
function placeOf(key: Key, entries: SpareEntry[]): number {
  let low = 0;
  for (let high = entries.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (cmp(key, entries[middle].firstKey) < 0) high = middle;
    else low = middle;
  }
  return low;
}

async function copyTable(
  cache: Cache,
  table: Table,
  entries: SpareEntry[],
  isStale: (place: number) => boolean,
): Promise<SpareEntry[]> {
  const copied: SpareEntry[] = [];
  // A table without parts has one empty range.
  for (let place = 0; place < Math.max(entries.length, 1); place++) {
    const entry = entries.at(place);
    if (!isStale(place)) {
      if (entry) copied.push(entry);
      continue;
    }
    const oldText = entry && (await readCached(cache, entry.address));
    const from = place > 0 ? entry?.firstKey : undefined;
    for await (const rows of partsOf(table, from, entries.at(place + 1)?.firstKey)) {
      const text = partText(
        table.name,
        rows.map((row) => row.text),
      );
      const address = entry && text === oldText ? entry.address : newPartAddress();
      if (text !== oldText) await cache.put(address, new Response(text));
      copied.push({ address, firstKey: rows[0].key });
    }
  }
  return copied;
}

async function* partsOf(table: Table, from?: Key, until?: Key): AsyncGenerator<{ key: Key; text: string }[]> {
  const waiting: { key: Key; text: string }[] = [];
  let characters = 0;
  for await (const rows of readInBatches(table, from, until)) {
    for (const row of rows) {
      const text = JSON.stringify(row);
      waiting.push({ key: primaryKeyOf(table, row), text });
      characters += text.length;
    }
    while (characters > 2 * PART_CHARACTERS) {
      let count = 0;
      for (const rest = characters - PART_CHARACTERS; characters > rest; count++) {
        characters -= waiting[count].text.length;
      }
      yield waiting.splice(0, count);
    }
  }
  if (waiting.length > 0) yield waiting;
}

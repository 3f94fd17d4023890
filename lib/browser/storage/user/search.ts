import { cmp } from "dexie";
import { batchesOf } from "../../../catalogue/links/batches.ts";
import { foldName } from "../../../core/search/names.ts";
import { isWithin } from "../../../core/tree/path.ts";
import { userDatabase as db } from "./database.ts";
import { DOUBT, type Doubt, type LinkRow, type Rank } from "./rows.ts";
import { searchTextOf } from "./search-blocks.ts";

export interface Scope {
  /** Only this category and those below it. */
  within?: string;
  /** Only the user's own doubtful links, or only the gathered ones. */
  doubtful?: Exclude<Doubt, "none">;
  /** Only the links without a category. */
  isUnfiled?: boolean;
  /** Words that all occur in a link's address, title, category, context paths or bookmarks. */
  query?: string;
}

/** Rows read at once: a first screen's worth, then enough that asking costs little beside reading. */
const FIRST_READ = 100;
const LATER_READS = 2000;
const BLOCKS_AT_ONCE = 20;
/** With more matches than this, reading the list from its top fills a screen sooner than reading them all. */
const MOST_MATCHES_TO_SORT = 2000;

/** The first `limit` links of a scope, by rank. */
export async function findLinks(scope: Scope, limit: number, signal?: AbortSignal): Promise<LinkRow[]> {
  // By key, since a link that is changed meanwhile may come by twice.
  const found = new Map<string, LinkRow>();
  await linksIn(scope, (row) => (found.set(row.key, row).size >= limit ? "stop" : undefined), signal);
  return [...found.values()];
}

export async function findKeys(scope: Scope): Promise<string[]> {
  const keys: string[] = [];
  await linksIn(scope, ({ key }) => void keys.push(key));
  return keys;
}

/** How many of the links that the user kept or imported are doubtful. */
export async function countToReview(): Promise<number> {
  const ranges = await rangesOf({ doubtful: "own" });
  const counts = await Promise.all(
    ranges.map((range) =>
      db.links
        .where("rank")
        .between(...range)
        .count(),
    ),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Shows `visit` each link of a scope, by rank, holding only a few at a time. */
export async function linksIn(
  scope: Scope,
  visit: (row: LinkRow) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  const words = foldName(scope.query ?? "").match(/\S+/g) ?? [];
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  const stopsAt = (row: LinkRow): boolean =>
    isIn(scope, row) && (words.length === 0 || hasAll(searchTextOf(row))) && visit(row) === "stop";

  const matches = words.length > 0 ? await fewMatches(hasAll, signal) : undefined;
  if (matches) return void matches.sort(byRank).some(stopsAt);

  const guests = (await guestsIn(scope)).sort(byRank);
  for (let [from, to] of await rangesOf(scope)) {
    for (let size = FIRST_READ; ; size = LATER_READS) {
      signal?.throwIfAborted();
      const rows = await db.links.where("rank").between(from, to, false).limit(size).toArray();
      for (const row of rows) {
        while (guests.length > 0 && byRank(guests[0], row) < 0)
          if (stopsAt(guests.shift() as LinkRow)) return;
        if (stopsAt(row)) return;
      }
      if (rows.length < size) break;
      from = rows[size - 1].rank;
    }
  }
  guests.some(stopsAt);
}

const byRank = (a: LinkRow, b: LinkRow): number => cmp(a.rank, b.rank);

function isIn(
  { within = "", doubtful, isUnfiled }: Scope,
  { category, alsoIn = [], rank }: LinkRow,
): boolean {
  if (doubtful && rank[1] !== DOUBT[doubtful]) return false;
  return isUnfiled ? category === "" : [category, ...alsoIn].some((path) => isWithin(path, within));
}

/** The links whose text passes a test, or nothing if they are many. */
async function fewMatches(
  passes: (text: string) => boolean,
  signal?: AbortSignal,
): Promise<LinkRow[] | undefined> {
  const likely = (await db.blockWords.toArray()).filter(({ words }) => passes(words));
  const keys: string[] = [];
  for (const batch of batchesOf(likely, BLOCKS_AT_ONCE)) {
    signal?.throwIfAborted();
    for (const row of await db.blocks.bulkGet(batch.map(({ block }) => block))) {
      for (const [key, text] of row?.texts ?? []) if (passes(text)) keys.push(key);
    }
    if (keys.length > MOST_MATCHES_TO_SORT) return undefined;
  }
  return (await db.links.bulkGet(keys)).filter((row) => row !== undefined);
}

/** The links that are ranked in another branch, and filed in this one too. */
async function guestsIn({ within }: Scope): Promise<LinkRow[]> {
  if (!within) return [];
  const rows = await db.links.where("alsoIn").between(within, `${within}0`).distinct().toArray();
  return rows.filter(({ category }) => !isWithin(category, within));
}

/** A branch's links lie together in the index once for each count of sites and each kind of doubt. */
async function rangesOf({ within = "", doubtful, isUnfiled }: Scope): Promise<[unknown[], unknown[]][]> {
  const [top] = (await db.links.orderBy("rank").limit(1).keys()) as unknown as Rank[];
  // "0" follows "/", and any array follows every string.
  const [first, last] = within || isUnfiled ? [`${within}/`, `${within}0`] : ["", []];
  const ranges: [unknown[], unknown[]][] = [];
  for (let sites = top?.[0] ?? 1; sites <= 0; sites++) {
    for (const doubt of doubtful ? [DOUBT[doubtful]] : Object.values(DOUBT))
      ranges.push([
        [sites, doubt, first],
        [sites, doubt, last],
      ]);
  }
  return ranges;
}

import { foldName } from "../../../core/search/names.ts";
import { userDatabase as db } from "./database.ts";
import type { LinkRow, Rank } from "./rows.ts";

export interface Scope {
  /** Only this category and those below it. */
  within?: string;
  onlyDoubtful?: boolean;
  /** Words that all occur in a link's address, title, category, context paths or bookmarks. */
  query?: string;
}

/** Rows read at once: a first screen's worth, then enough that asking costs little beside reading. */
const FIRST_READ = 100;
const LATER_READS = 2000;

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

/** Shows `visit` each link of a scope, by rank, holding only a few at a time. */
export async function linksIn(
  scope: Scope,
  visit: (row: LinkRow) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  const words = foldName(scope.query ?? "").match(/\S+/g) ?? [];
  for (let [from, to] of await rangesOf(scope)) {
    for (let size = FIRST_READ; ; size = LATER_READS) {
      signal?.throwIfAborted();
      const rows = await db.links.where("rank").between(from, to, false).limit(size).toArray();
      for (const row of rows) if (hasAll(row, words) && visit(row) === "stop") return;
      if (rows.length < size) break;
      from = rows[size - 1].rank;
    }
  }
}

/** A branch's links lie together in the index once for each count of sites, sure and doubtful apart. */
async function rangesOf({ within = "", onlyDoubtful }: Scope): Promise<[unknown[], unknown[]][]> {
  const [top] = (await db.links.orderBy("rank").limit(1).keys()) as unknown as Rank[];
  // "0" follows "/", and any array follows every string.
  const [first, last] = within ? [`${within}/`, `${within}0`] : ["", []];
  const ranges: [unknown[], unknown[]][] = [];
  for (let sites = top?.[0] ?? 1; sites <= 0; sites++) {
    for (const doubt of onlyDoubtful ? [1] : [0, 1])
      ranges.push([
        [sites, doubt, first],
        [sites, doubt, last],
      ]);
  }
  return ranges;
}

function hasAll({ url, title, category, contexts, bookmarks }: LinkRow, words: string[]): boolean {
  if (words.length === 0) return true;
  const texts = [
    ...[url, title, category],
    ...contexts.flatMap(({ contextPath }) => contextPath),
    ...bookmarks.flatMap(({ title, description = "", folders, tags }) => [
      title,
      description,
      ...folders,
      ...tags,
    ]),
  ];
  const text = foldName(texts.join(" "));
  return words.every((word) => text.includes(word));
}

import type { Link } from "../../../catalogue/links/link.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { keyAndParents, urlKey } from "../../../core/url/url.ts";
import { userDatabase as db } from "./database.ts";
import { readFolding } from "./folding.ts";
import { type LinkRow, rowOf } from "./rows.ts";
import { Blocks, writeBlocks } from "./search-blocks.ts";
import { updateTallies } from "./tallies.ts";

/** What the catalogue knows of a URL. */
export async function findLink(url: string): Promise<LinkRow | undefined> {
  const key = urlKey(url);
  return key === undefined ? undefined : db.links.get(key);
}

/** The link of an open page. An imported bookmark keeps its token parameters, and any other link has lost them. */
export async function findLinkOfPage(address: string): Promise<LinkRow | undefined> {
  const bare = withoutSecrets(address) ?? "";
  return (await findLink(address)) ?? (bare === address ? undefined : findLink(bare));
}

/** What the catalogue knows of a URL and of its parent paths, nearest first. */
export async function findLinkAndParents(url: string): Promise<LinkRow[]> {
  const key = urlKey(url);
  const rows = key === undefined ? [] : await db.links.bulkGet(keyAndParents(key));
  return rows.filter((row) => row !== undefined);
}

/**
 * The one way in which links are written, so that placements, counts and search blocks always match them.
 * `change` returns the new link, the row that it was given to leave it alone, or `undefined` to remove it.
 * Call it inside `changeUserData`.
 */
export async function changeLinks(
  keys: Iterable<string>,
  change: (known: LinkRow | undefined, key: string) => Link | undefined,
): Promise<void> {
  const unique = [...new Set(keys)];
  const changes = (await db.links.bulkGet(unique))
    .map((known, place) => ({ key: unique[place], known, link: change(known, unique[place]) }))
    .filter(({ known, link }) => link !== known);
  if (changes.length === 0) return;
  const before = changes.flatMap(({ known }) => known ?? []);
  const [{ byLanguage }, last] = await Promise.all([readFolding(), db.blocks.toCollection().lastKey()]);
  let newest = Number(last ?? 0);
  const stored = await db.blocks.bulkGet([...new Set([newest, ...before.map(({ block }) => block)])]);
  const blocks = new Blocks(stored.filter((row) => row !== undefined));

  const after: LinkRow[] = [];
  const removed: string[] = [];
  for (const { key, known, link } of changes) {
    if (link) {
      newest = blocks.withRoom(newest);
      const row = rowOf(key, link, known?.block ?? newest, byLanguage);
      blocks.add(row);
      after.push(row);
    } else if (known) {
      blocks.remove(known);
      removed.push(key);
    }
  }
  await Promise.all([
    db.links.bulkPut(after),
    db.links.bulkDelete(removed),
    updateTallies(before, after),
    writeBlocks(blocks, db.blocks, db.blockWords),
  ]);
}

/** Which of these URLs the user deleted. */
export async function deletedAmong(keys: Iterable<string>): Promise<Set<string>> {
  // One request, where most users would wait for one for each of a page's links.
  if ((await db.deletions.limit(1).count()) === 0) return new Set();
  return new Set((await db.deletions.bulkGet([...keys])).flatMap((row) => (row ? [row.key] : [])));
}

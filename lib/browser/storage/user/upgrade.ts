import type { Transaction } from "dexie";
import type { Catalogue } from "../../../catalogue/formats/catalogue-json.ts";
import {
  bookmarkedIfBare,
  type Correction,
  type Link,
  withCurrentKey,
} from "../../../catalogue/links/link.ts";
import { linksByKey, mergeLinks } from "../../../catalogue/links/merge.ts";
import type { Placement } from "../../../catalogue/links/placement.ts";
import { withoutPrivateParts } from "../../../catalogue/links/private-parts.ts";
import { looksSecret, titleWithoutSecrets, withoutSecrets } from "../../../core/url/secrets.ts";
import { urlKey } from "../../../core/url/url.ts";
import { NEEDS_WIPE } from "./marks.ts";
import { type LinkRow, linkOf, type PageRow, pageRowsOf, rowOf, tallyRowsOf } from "./rows.ts";
import { Blocks, writeBlocks } from "./search-blocks.ts";

const ROWS_AT_ONCE = 1000;

/**
 * Version 1 left routes out of its keys, and gathered secret links and private pages. Dexie runs this in one
 * transaction, so if it is interrupted the database is still that of version 1.
 */
export async function upgradeToVersion2(transaction: Transaction): Promise<void> {
  await upgradeLinks(transaction);
  await recount(transaction);
  await upgradeLastEdit(transaction);
  await transaction
    .table<{ key: string }>("deletions")
    .filter(({ key }) => looksSecret(key))
    .delete();
  await upgradeCorrections(transaction);
  // What was removed here is still in the browser's files, and so is all that version 1 was told to erase.
  await transaction.table("settings").put({ name: NEEDS_WIPE, value: true });
}

/** A part of version 1's spare copy, without what the upgrade removes from the database. */
export function cleanedCatalogue({ links, deleted, corrections, ...rest }: Catalogue): Catalogue {
  return {
    ...rest,
    links: links.flatMap(cleaned),
    deleted: deleted.filter((key) => !looksSecret(key)),
    corrections: corrections.map(cleanedCorrection),
  };
}

/** `replaced` served only to undo a saving while its form was still open. */
function cleanedCorrection({ replaced: _, ...row }: Correction & { replaced?: unknown }): Correction {
  return withCurrentKey(withPlainTitle(row));
}

function cleaned(stored: Link): Link[] {
  const link = bookmarkedIfBare(stored);
  const rest = withoutPrivateParts(
    withPlainTitle({ ...link, bookmarks: link.bookmarks.map(withPlainTitle) }),
  );
  return rest ? [rest] : [];
}

/** An untitled page was kept under its whole address as the title, token and all. */
function withPlainTitle<Row extends { url?: unknown; title?: unknown }>(row: Row): Row {
  const { url, title } = row;
  if (typeof url !== "string" || typeof title !== "string" || !/^\S+[?#;@]\S+$/.test(title)) return row;
  const hasLostToken = urlKey(withoutSecrets(title) ?? "") === urlKey(url) && urlKey(title) !== urlKey(url);
  return hasLostToken ? { ...row, title: titleWithoutSecrets(title, title) } : row;
}

/** Few links change, and only those are held in memory. */
async function upgradeLinks(transaction: Transaction): Promise<void> {
  const table = transaction.table<LinkRow, string>("links");
  const changed = new Map<string, Link[]>();
  await table.each((row) => {
    const links = linksByKey(cleaned(row));
    const [before, after] = [row, links.get(row.key)].map((link) => JSON.stringify(link && linkOf(link)));
    if (after !== before) changed.set(row.key, [...links.values()]);
  });
  await table.bulkDelete([...changed.keys()]);
  const links = [...linksByKey([...changed.values()].flat())];
  const known = await table.bulkGet(links.map(([key]) => key));
  await table.bulkPut(links.map(([key, link], place) => rowOf(key, mergeLinks(known[place], link), 0)));
}

/** Works out the rows, the pages, the tallies, the search blocks and the total anew from the links. */
async function recount(transaction: Transaction): Promise<void> {
  const table = transaction.table<LinkRow>("links");
  const placements: Placement[] = [];
  const pages = new Map<string, PageRow>();
  const blocks = new Blocks();
  let block = 0;
  for (let last = ""; ; ) {
    const links = await table.where("key").above(last).limit(ROWS_AT_ONCE).toArray();
    if (links.length === 0) break;
    last = links[links.length - 1].key;
    const rows = links.map((link) => {
      block = blocks.withRoom(block);
      const row = rowOf(link.key, link, block);
      const { category, alsoIn, confidence, isDoubtful, sites } = row;
      placements.push({ category, alsoIn, confidence, isDoubtful, sites });
      blocks.add(row);
      for (const page of pageRowsOf([[row.key, row]])) {
        pages.get(page.key)?.links.push(row.key) ?? pages.set(page.key, page);
      }
      return row;
    });
    await table.bulkPut(rows);
  }
  await writeBlocks(blocks, transaction.table("blocks"), transaction.table("blockWords"));
  const count = [...pages.values()].reduce((sum, { links }) => sum + links.length, 0);
  await replaceRows(transaction, "pages", [...pages.values()]);
  await replaceRows(transaction, "tallies", tallyRowsOf([], [], placements));
  await replaceRows(transaction, "totals", [{ name: "gathered", count }]);
}

async function upgradeLastEdit(transaction: Transaction): Promise<void> {
  const before = await transaction.table<Link & { key: string }>("undo").toArray();
  const after = [...linksByKey(before.flatMap(cleaned))].map(([key, link]) => ({ ...link, key }));
  await replaceRows(transaction, "undo", after);
  const notice = await transaction.table("notices").get("edit");
  if (notice?.edit.kind !== "delete") return;
  await transaction.table("deletions").bulkDelete(before.map(({ key }) => key));
  await transaction.table("deletions").bulkPut(after.map(({ key }) => ({ key })));
}

async function upgradeCorrections(transaction: Transaction): Promise<void> {
  const rows = await transaction.table<Correction>("corrections").toArray();
  await replaceRows(transaction, "corrections", rows.map(cleanedCorrection));
}

async function replaceRows(transaction: Transaction, name: string, rows: object[]): Promise<void> {
  await transaction.table(name).clear();
  await transaction.table(name).bulkPut(rows);
}

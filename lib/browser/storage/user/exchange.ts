import type { Catalogue } from "../../../catalogue/formats/catalogue-json.ts";
import { type Extra, identityOf, joinCopies } from "../../../catalogue/links/bookmark.ts";
import { bookmarkedIfBare, isHeld, withCurrentKey } from "../../../catalogue/links/link.ts";
import { linksByKey, mergeLinks } from "../../../catalogue/links/merge.ts";
import { readOwnCategories } from "./categories.ts";
import { changeUserData, userDatabase as db, type ImportProgress } from "./database.ts";
import { changeLinks, deletedAmong } from "./links.ts";
import { enterContexts, makeRoom } from "./pages.ts";
import { linkOf } from "./rows.ts";

/** All that an export holds, as it was at one moment. */
export function readCatalogue(): Promise<Catalogue> {
  return db.transaction("r", db.tables, async () => ({
    links: (await db.links.toArray()).map(linkOf),
    extras: await readExtras(),
    deleted: await db.deletions.toCollection().primaryKeys(),
    ownCategories: await readOwnCategories(),
    corrections: await db.corrections.toArray(),
  }));
}

export async function readExtras(): Promise<Extra[]> {
  return (await db.extras.toArray()).flatMap(({ copies }) => copies);
}

/**
 * Adds a part of a file, whole or not at all, and notes how far its import has come. Adding it again changes nothing.
 * The user's choices here beat those in the file. Returns the keys of the links that stay out because the user deleted them.
 */
export function importPart(part: Catalogue, progress?: ImportProgress): Promise<string[]> {
  const links = linksByKey(part.links.map(bookmarkedIfBare));
  return changeUserData(async () => {
    await importDeletions(part.deleted);
    const deleted = await deletedAmong(links.keys());
    for (const key of deleted) links.delete(key);
    await changeLinks(links.keys(), (known, key) => {
      const link = links.get(key);
      return link && mergeLinks(known, link);
    });
    await enterContexts(links);
    await makeRoom();

    await importExtras(part.extras);
    await db.ownCategories.bulkPut(part.ownCategories.map((path) => ({ path })));
    const corrections = part.corrections.map(withCurrentKey);
    const known = await db.corrections.bulkGet(corrections.map(({ key }) => key));
    await db.corrections.bulkPut(corrections.filter(({ madeAt }, at) => madeAt > (known[at]?.madeAt ?? -1)));

    if (progress && progress.done < progress.total) await db.notices.put({ name: "import", ...progress });
    else await db.notices.delete("import");
    return [...deleted];
  });
}

/** Lets links in again that the user had deleted. */
export function undelete(keys: string[]): Promise<void> {
  return changeUserData(() => db.deletions.bulkDelete(keys));
}

async function importExtras(extras: Extra[]): Promise<void> {
  const ids = extras.map(identityOf);
  const known = await db.extras.bulkGet(ids);
  const rows = new Map(ids.map((id, place) => [id, known[place]?.copies ?? []]));
  for (const [place, id] of ids.entries()) rows.set(id, joinCopies([...(rows.get(id) ?? []), extras[place]]));
  await db.extras.bulkPut([...rows].map(([id, copies]) => ({ id, copies })));
}

async function importDeletions(keys: string[]): Promise<void> {
  const deletions: { key: string }[] = [];
  await changeLinks(keys, (known, key) => {
    if (known && isHeld(known)) return known;
    deletions.push({ key });
    return undefined;
  });
  await db.deletions.bulkPut(deletions);
}

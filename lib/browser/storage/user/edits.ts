import { type Choice, hasTopics, isHeld, type Link } from "../../../catalogue/links/link.ts";
import { mergeLinks, unlessEmpty } from "../../../catalogue/links/merge.ts";
import { placeLink } from "../../../catalogue/links/placement.ts";
import { urlKey } from "../../../core/url/url.ts";
import { changeUserData, userDatabase as db, type Edit } from "./database.ts";
import { changeLinks } from "./links.ts";
import { enterContexts } from "./pages.ts";
import { type LinkRow, linkOf } from "./rows.ts";

/**
 * Moves, accepts or deletes links, all or none. It becomes the edit that `undoEdit` takes back.
 * Returns how many could not be accepted, as they have no category.
 */
export function editLinks(keys: string[], edit: Edit, madeAt = Date.now()): Promise<number> {
  return changeUserData(async () => {
    const before: (Link & { key: string })[] = [];
    let skipped = 0;
    await changeLinks(keys, (known, key) => {
      if (!known) return known;
      if (edit.kind === "accept" && known.category === "") {
        skipped++;
        return known;
      }
      before.push({ ...linkOf(known), key });
      return edit.kind === "delete" ? undefined : { ...known, choice: choiceOf(edit, known, madeAt) };
    });
    if (before.length === 0) return skipped;
    if (edit.kind === "delete") await db.deletions.bulkPut(before.map(({ key }) => ({ key })));
    await db.undo.clear();
    await db.undo.bulkPut(before);
    await db.notices.put({ name: "edit", edit, count: before.length, madeAt });
    return skipped;
  });
}

function choiceOf(edit: Edit, { category, choice }: LinkRow, madeAt: number): Choice {
  if (edit.kind === "move") return { kind: "moved", category: edit.category, madeAt };
  return { kind: choice?.kind ?? "kept", category, madeAt };
}

/** Takes back the last edit. What has been gathered, imported or corrected since then stays. */
export function undoEdit(): Promise<void> {
  return changeUserData(async () => {
    const notice = await db.notices.get("edit");
    const before = new Map((await db.undo.toArray()).map((link) => [link.key, link]));
    const last = notice?.name === "edit" ? notice : undefined;
    const wasDeletion = last?.edit.kind === "delete";
    await changeLinks(before.keys(), (known, key) => {
      const link = before.get(key) as Link;
      if (!wasDeletion && last?.madeAt !== undefined && known?.choice?.madeAt !== last.madeAt) return known;
      const restored = wasDeletion ? mergeLinks(known, link) : known && { ...known, choice: link.choice };
      return restored && unlessEmpty(restored);
    });
    if (wasDeletion) {
      await db.deletions.bulkDelete([...before.keys()]);
      await enterContexts(before);
    }
    await settleEdit();
  });
}

/** Gives up the undoing of the last edit, and with it the last copy of any link that it deleted. */
export function settleEdit(): Promise<void> {
  return changeUserData(async () => {
    await db.undo.clear();
    await db.notices.delete("edit");
  });
}

/** Files a bookmarked page for good, even if it was deleted before. A doubtful one waits in "To review". */
export function keepLink(link: Link, madeAt = Date.now()): Promise<void> {
  const key = urlKey(link.url);
  if (!key) throw new Error("Only a page with a web address can be kept.");
  const { category, isDoubtful } = placeLink(link);
  // A page in another language is not pinned, so that it follows the choice between topic and language.
  const choice: Choice = { kind: "kept", ...(!isDoubtful && !hasTopics(link) && { category }), madeAt };
  return changeUserData(async () => {
    await db.deletions.delete(key);
    await changeLinks([key], (known) =>
      known && isHeld(known) ? known : mergeLinks(known, { ...link, choice }),
    );
  });
}

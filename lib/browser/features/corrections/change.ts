import * as v from "valibot";
import { LinkSchema } from "../../../catalogue/links/link.ts";
import { unlessEmpty } from "../../../catalogue/links/merge.ts";
import { changeUserData, userDatabase as db } from "../../storage/user/database.ts";
import { changeLinks } from "../../storage/user/links.ts";
import { correctionKey, type PageCorrection, parseCorrection } from "./correction.ts";
import type { Receipt } from "./messages.ts";

/** What a stored correction displaced, for undoing it. Rows also come from files, so damage counts as nothing. */
const DisplacedSchema = v.object({
  overruled: v.fallback(LinkSchema.entries.choice, undefined),
});

/** Stores a correction in place of its URL's earlier one. Gives the receipt for `revert`. */
export function correct(correction: PageCorrection): Promise<Receipt> {
  const { key, madeAt } = correction;
  return changeUserData(async () => {
    const earlier = await db.corrections.get(key);
    await put(correction);
    return { key, madeAt, replaced: earlier && parseCorrection(earlier) };
  });
}

/** Takes back corrections from the last to the first, each only if it is then the one that holds for its URL. */
export function revert(...receipts: Receipt[]): Promise<void> {
  return changeUserData(async () => {
    for (const { key, madeAt, replaced } of receipts.toReversed()) {
      if ((await db.corrections.get(key))?.madeAt !== madeAt) continue;
      await (replaced ? put(parseCorrection(replaced)) : removeCorrection(key));
    }
  });
}

/** Removes a correction. A link that it refiled goes back, unless the user has filed that again since. */
export function removeCorrection(key: string): Promise<void> {
  return changeUserData(async () => {
    const row = await db.corrections.get(key);
    if (!row) return;
    const { overruled } = v.parse(DisplacedSchema, row);
    await changeLinks(await linkKeysOf(key), (link) =>
      link?.choice?.madeAt === row.madeAt && link.choice.category === row.path
        ? unlessEmpty({ ...link, choice: overruled })
        : link,
    );
    await db.corrections.delete(key);
  });
}

/** The URL's link in the catalogue follows the correction, unless it was filed later. */
async function put(correction: PageCorrection): Promise<void> {
  const { key, path: category, madeAt } = correction;
  await removeCorrection(key);
  const row: PageCorrection & v.InferOutput<typeof DisplacedSchema> = { ...correction };
  await changeLinks((await linkKeysOf(key)).slice(0, 1), (link) => {
    if (!link || (link.choice?.madeAt ?? 0) > madeAt) return link;
    if (link.choice) row.overruled = link.choice;
    return { ...link, choice: { kind: "kept", category, madeAt } };
  });
  await db.corrections.put(row);
}

/** The links that a correction speaks of, its own key first. An imported bookmark's key keeps its token parameters. */
async function linkKeysOf(key: string): Promise<string[]> {
  const [path] = key.split(/[?#]/);
  const tails = [`${path}?`, `${path}#`, `${path};`, `${path}/;`];
  const withTails = await db.links.where("key").startsWithAnyOf(tails).primaryKeys();
  const own = await db.links.where("key").equals(key).primaryKeys();
  return [...own, ...withTails.filter((each) => each !== key && correctionKey(each) === key)];
}

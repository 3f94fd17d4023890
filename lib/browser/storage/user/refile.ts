import type { Folding } from "../../../catalogue/links/folders.ts";
import { hasTopics } from "../../../catalogue/links/link.ts";
import { changeUserData } from "./database.ts";
import { FOLDING_SETTING, readFolding } from "./folding.ts";
import { changeLinks } from "./links.ts";
import { linkOf } from "./rows.ts";
import { linksIn } from "./search.ts";
import { writeSetting } from "./settings.ts";

/** A change between filing by topic and by language files the links in other languages anew, all or none. */
export function changeFolding(folding: Folding): Promise<void> {
  return changeUserData(async () => {
    const before = await readFolding();
    await writeSetting(FOLDING_SETTING, folding);
    if (Boolean(before.byLanguage) === Boolean(folding.byLanguage)) return;
    const keys: string[] = [];
    await linksIn({}, (row) => void (hasTopics(row) && keys.push(row.key)));
    await changeLinks(keys, (known) => known && linkOf(known));
  });
}

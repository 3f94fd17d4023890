import type { Draft } from "../../../core/pageparse/page.ts";
import { siteOf } from "../../../core/url/site.ts";
import { inTime } from "../../runtime/in-time.ts";
import { changeUserData, userDatabase as db } from "../../storage/user/database.ts";
import { decisionFor } from "../../storage/user/decision-for.ts";
import type { OwnWork } from "./messages.ts";

/** As many as the search box shows without scrolling. */
const MOST_RECENT = 6;

/** Where the user's database is busy or cannot be opened, the assistant does without. */
export async function readOwnWork(draft: Draft): Promise<OwnWork> {
  const reading = Promise.all([recentPaths(), draft.url ? decisionFor(draft.url, draft) : undefined]);
  const [recent = [], decided] = (await inTime(reading).catch(() => undefined)) ?? [];
  return { recent, decided };
}

/** The site is kept so that forgetting it reaches the category too. */
export function rememberChoice({ path, url }: { path: string; url: string }): Promise<void> {
  return changeUserData(async () => {
    await db.recentCategories.put({ path, site: siteOf(url), chosenAt: Date.now() });
    await db.recentCategories.bulkDelete((await recentPaths()).slice(MOST_RECENT));
  });
}

async function recentPaths(): Promise<string[]> {
  const rows = await db.recentCategories.toArray();
  return rows.sort((a, b) => b.chosenAt - a.chosenAt).map(({ path }) => path);
}

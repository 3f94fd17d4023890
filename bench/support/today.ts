import type { Page } from "puppeteer-core";
import { DEFAULT_CORPUS, readDevSet, type Sample } from "../../lib/node/eval/dev-sets.ts";
import type { Session } from "../../test/support/session.ts";

/** For `parseArgs`. */
export const TODAY_FLAGS = {
  corpus: { type: "string", default: DEFAULT_CORPUS },
  /** Take only this many, evenly spread. */
  pages: { type: "string" },
} as const;

/** Pages of the corpus's `today` set, or of another with pages. */
export async function todaysPages(
  flags: { corpus: string; pages?: string },
  set = "today",
): Promise<Sample[]> {
  const all = await readDevSet(flags.corpus, set);
  const count = Math.min(all.length, Number(flags.pages ?? all.length));
  return Array.from({ length: count }, (_, place) => all[Math.floor((place * all.length) / count)]);
}

/** With its refresh tag disarmed, or the page would leave. */
export const staying = (html: string): string => html.replace(/http-equiv(?==["']?refresh)/gi, "data-was");

export const UNTIL_DRAWN =
  "new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)))";

/** Opens a page in a new tab, and waits until it is drawn. */
export async function show(session: Session, { url, html = "" }: Sample): Promise<Page> {
  const page = await session.visit(url, staying(html));
  await page.evaluate(UNTIL_DRAWN);
  return page;
}

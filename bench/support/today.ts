import type { Page } from "puppeteer-core";
import { DEFAULT_CORPUS, readDevSet, type Sample } from "../../lib/eval/dev-sets.ts";
import type { Session } from "../../test/support/session.ts";

/** For `parseArgs`. */
export const TODAY_FLAGS = {
  corpus: { type: "string", default: DEFAULT_CORPUS },
  /** Take only this many, evenly spread. */
  pages: { type: "string" },
} as const;

/** Pages of the corpus's `today` set. */
export async function todaysPages(flags: { corpus: string; pages?: string }): Promise<Sample[]> {
  const all = await readDevSet(flags.corpus, "today");
  const count = Math.min(all.length, Number(flags.pages ?? all.length));
  return Array.from({ length: count }, (_, place) => all[Math.floor((place * all.length) / count)]);
}

/** Opens a page, and waits until it is drawn. A refresh tag is disarmed, or the page would leave. */
export async function show(session: Session, { url, html = "" }: Sample): Promise<Page> {
  const page = await session.visit(url, html.replace(/http-equiv(?==["']?refresh)/gi, "data-was"));
  await page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)))");
  return page;
}

import browser from "webextension-polyfill";
import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { obstacleOf } from "../../../core/classify/obstacle.ts";
import { liveDom } from "../../../core/pageparse/live-dom.ts";
import { urlKey } from "../../../core/url/url.ts";
import { readLinks } from "../../../odp/site/read-links.ts";
import { inSlices } from "./in-slices.ts";
import { askStanding, offerLinks, showOutcome, withdrawLinks } from "./messages.ts";
import { pageGrows, pageSettles } from "./page-changes.ts";
import { type Audience, audienceOf, isPublic } from "./public-page/audience.ts";
import { wholeDom } from "./public-page/whole-dom.ts";
import { listsLinks, refusalOfPage, refusalOfUrl } from "./refusal.ts";

/** The wait before a page is read again. It doubles each time, so a page that never rests costs little. */
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/**
 * A script that asks its server who is signed in has most often drawn the answer within the first of these.
 * There is no hurry to replace an earlier visit, and it cannot be brought back.
 */
const QUIET_MS = { new: 750, known: 4000 };
/** The worker may be stopped while it stores a page. Offering it again is safe, as a visit replaces the last. */
const MOST_ATTEMPTS = 3;
/** This many characters hold more distinct words than any obstacle has. */
const GLIMPSE_LENGTH = 10_000;

/** A stay at one address. A single-page app has several in one document. */
interface Visit {
  url: string;
  waitMs: number;
  /** The links that were last stored, as JSON, and whom the page was then for. */
  stored?: { links: string; audience: Audience };
  /** It was once seen not to be public. Closing a menu does not change that. */
  isRefused?: boolean;
}

/** Gathers a public page's links, and again whenever it adds more, until gathering is off or `ctx` ends. */
export async function watchPage(ctx: ContentScriptContext): Promise<void> {
  if (isErrorPage()) return;
  const visits: Visit[] = [];
  let failures = 0;
  while (ctx.isValid && failures < MOST_ATTEMPTS) {
    if (!isCurrent(visits.at(-1))) visits.push({ url: addressNow(), waitMs: FIRST_WAIT_MS });
    const visit = visits[visits.length - 1];
    if (refusalOfUrl(visit.url, Boolean(browser.extension.inIncognitoContext))) return;
    const grown = pageGrows(ctx.signal);
    try {
      const standing = await askStanding.send(visit.url);
      if (standing === "off") return ctx.abort();
      const audience = visit.isRefused ? undefined : await gather(ctx, visit, standing === "known");
      if (audience && !isPublic(audience)) {
        // Signing in holds for the whole document, whichever of its routes showed it.
        for (const each of audience === "signed-in" ? visits : [visit]) await refuse(each, audience);
        if (audience === "signed-in") return ctx.abort();
      }
      failures = 0;
      await grown;
    } catch (error) {
      if (++failures === MOST_ATTEMPTS && ctx.isValid)
        await showOutcome.send({ error: (error as Error).message });
    }
    await new Promise<void>((resolve) => ctx.setTimeout(resolve, visit.waitMs));
    visit.waitMs = Math.min(2 * visit.waitMs, LONGEST_WAIT_MS);
  }
}

/** Reads the page once, and stores its links if it is public. Gives its audience, unless there was no need to know. */
async function gather(
  ctx: ContentScriptContext,
  visit: Visit,
  isKnown: boolean,
): Promise<Audience | undefined> {
  const { url, stored } = visit;
  if (!stored) await pageSettles(isKnown ? QUIET_MS.known : QUIET_MS.new, ctx.signal);
  const page = await inSlices(readLinks(liveDom(document), url), ctx.signal);
  const isWanted = !refusalOfPage(page) && (listsLinks(page) || (isKnown && !showsObstacle()));
  if (!isWanted && !stored) return undefined;
  // After the links, so that whatever came with them is seen. Listings are the same for an editor who is signed in.
  const audience = page.category ? "public" : await inSlices(audienceOf(wholeDom(document), url), ctx.signal);
  if (!isCurrent(visit)) return undefined;
  const links = JSON.stringify(page.links);
  if (isWanted && isPublic(audience) && links !== stored?.links) {
    const gathered = await offerLinks.send({ url, page });
    if (gathered) await showOutcome.send(gathered);
    visit.stored = { links, audience };
  }
  return audience;
}

/** An account menu may arrive after the content. What was read before the user signed in, or searched, was public. */
async function refuse(visit: Visit, audience: Audience): Promise<void> {
  const wasPublic = visit.stored?.audience === "signed-out" || audience === "searcher";
  if (visit.stored && !wasPublic) await withdrawLinks.send(visit.url);
  visit.stored = undefined;
  visit.isRefused = true;
}

/** With its route, but without a mere anchor. */
function addressNow(): string {
  return urlKey(location.href)?.includes("#") ? location.href : location.href.split("#")[0];
}

const isCurrent = (visit?: Visit): boolean => visit?.url === addressNow();

/** An error or a bot check stands under the page's address, and must not replace what the page itself gave. */
function isErrorPage(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.responseStatus >= 400;
}

/** The same, for one that is served with status 200. */
function showsObstacle(): boolean {
  // biome-ignore lint/performance/useDomNodeTextContent: textContent would include scripts and hidden text
  const opening = (document.body?.innerText ?? "")
    .slice(0, GLIMPSE_LENGTH)
    .replace(/[^\S\n]+/g, " ")
    .trim();
  const words = [...new Set(`${document.title} ${opening}`.toLowerCase().match(/\p{L}+/gu))];
  return obstacleOf({ title: document.title, opening, words }) !== undefined;
}

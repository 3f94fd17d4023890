import browser from "webextension-polyfill";
import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { obstacleOf } from "../../classify/obstacle.ts";
import { liveDom } from "../../pageparse/live-dom.ts";
import { readLinks } from "../../theseus/read-links.ts";
import { inSlices } from "./in-slices.ts";
import { askStanding, offerLinks, showOutcome } from "./messages.ts";
import { listsLinks, refusalOfPage, refusalOfUrl } from "./refusal.ts";

/** The wait before a page is read again. It doubles each time, so a page that never rests costs little. */
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** The worker may be stopped while it stores a page. Offering it again is safe, as a visit replaces the last. */
const MOST_ATTEMPTS = 3;
/** This many characters hold more distinct words than any obstacle has. */
const GLIMPSE_LENGTH = 10_000;

/** Gathers the page's links, and again whenever it adds more, until gathering is off or `ctx` ends. */
export async function watchPage(ctx: ContentScriptContext): Promise<void> {
  if (isErrorPage()) return;
  let [url, stored, wait, failures] = ["", "", FIRST_WAIT_MS, 0];
  while (ctx.isValid && failures < MOST_ATTEMPTS) {
    if (url !== addressNow()) [url, stored, wait] = [addressNow(), "", FIRST_WAIT_MS];
    if (refusalOfUrl(url, Boolean(browser.extension.inIncognitoContext))) return;
    const changed = linksAdded(ctx.signal);
    try {
      const standing = await askStanding.send(url);
      if (standing === "off") return ctx.abort();
      const page = await inSlices(readLinks(liveDom(document), url), ctx.signal);
      const isWanted =
        !refusalOfPage(page) && (listsLinks(page) || (standing === "known" && !showsObstacle()));
      const links = JSON.stringify(page.links);
      if (isWanted && links !== stored && url === addressNow()) {
        const gathered = await offerLinks.send({ url, page });
        if (gathered) await showOutcome.send(gathered);
        stored = links;
      }
      failures = 0;
      await changed;
    } catch (error) {
      if (++failures === MOST_ATTEMPTS && ctx.isValid)
        await showOutcome.send({ error: (error as Error).message });
    }
    await new Promise<void>((resolve) => ctx.setTimeout(resolve, wait));
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
  }
}

const addressNow = (): string => location.href.split("#")[0];

/** An error or a bot check stands under the page's address, and must not replace what the page itself gave. */
function isErrorPage(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.responseStatus >= 400;
}

/** The same, for one that is served with status 200. */
function showsObstacle(): boolean {
  // biome-ignore lint/performance/useDomNodeTextContent: textContent would include scripts and hidden text
  const opening = (document.body?.innerText ?? "").slice(0, GLIMPSE_LENGTH).replace(/\s+/g, " ").trim();
  const words = [...new Set(`${document.title} ${opening}`.toLowerCase().match(/\p{L}+/gu))];
  return obstacleOf({ title: document.title, opening, words }) !== undefined;
}

/** Resolves when the page next gains a link, and never once `signal` is aborted. */
function linksAdded(signal: AbortSignal): Promise<void> {
  const hasLink = (node: Node): boolean =>
    node instanceof Element && (node.localName === "a" || node.querySelector("a") !== null);
  return new Promise((resolve) => {
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ addedNodes }) => Array.from(addedNodes).some(hasLink))) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document, { childList: true, subtree: true });
    signal.addEventListener("abort", () => observer.disconnect());
  });
}

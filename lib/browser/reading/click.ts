import browser from "webextension-polyfill";
import { OBSTACLE_MESSAGES, obstacleOf } from "../../core/classify/obstacle.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { nameOfFile } from "../../core/pageparse/titles.ts";
import { titleWithoutSecrets } from "../../core/url/secrets.ts";
import { type ReadFailure, type Reading, readTab } from "./read-tab.ts";

/** All that the popup knows of its tab. The page's words stay in the worker. */
export interface ClickedTab {
  id: number;
  url: string;
  title: string;
  incognito: boolean;
  /** Missing if the tab could not be read, or says nothing about its site. */
  page?: Pick<Page, "title" | "siteName">;
}

/** What a click found in its tab. */
export interface Click {
  tab: ClickedTab;
  /** What to classify. */
  page?: Page;
  /** Text that would mislead, kept for "Classify anyway". */
  setAside?: Page;
  /** Why the page is not classified, or not all of it. */
  caveat?: string;
  /** Reading again may give more. */
  isPassing?: boolean;
}

const READABLE_SCHEME = /^(?:https?|file):/;
const READABLE_TYPE = /^text\/|xml$/;
const PDF_ADDRESS = /^[^?#]*\.pdf(?:$|[?#])/i;

const PDF = "Clew cannot read inside a PDF.";
const FAILURES: Record<ReadFailure, string> = {
  forbidden: "The browser does not let extensions read this page.",
  unreachable: OBSTACLE_MESSAGES.error,
  busy: "This page is not responding.",
  gone: "The tab closed or went to another page while Clew was reading it. Click Clew's button again.",
};

let lastClick: Click | undefined;

export async function examineActiveTab(): Promise<Click> {
  const [tab] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id === undefined) throw new Error("The tab has closed.");
  const { id, url = "", title = "", incognito } = tab;
  const click = await examine({ id, url, title: titleWithoutSecrets(title, url), incognito });
  lastClick = click;
  return click;
}

/** The page that the popup's answer is about. A worker that was stopped since the click reads the tab again. */
export async function pageOfClick(tab: ClickedTab): Promise<Page | undefined> {
  if (!tab.page) return undefined;
  const isOfTab = (click?: Click): click is Click => click?.tab.id === tab.id && click.tab.url === tab.url;
  const click = isOfTab(lastClick) ? lastClick : await examine(tab);
  const page = isOfTab(click) ? (click.page ?? click.setAside) : undefined;
  if (!page) throw new Error(FAILURES.gone);
  lastClick = click;
  return page;
}

async function examine(tab: ClickedTab): Promise<Click> {
  if (!READABLE_SCHEME.test(tab.url)) return { tab, caveat: whyNoWebsite(tab.url) };
  let reading = await readTab(tab.id);
  if (typeof reading !== "string") {
    const { url, page } = reading;
    const title = titleWithoutSecrets(page.title, url);
    return judge({ ...tab, url }, { ...reading, page: { ...page, title } });
  }
  if (reading === "forbidden" && (await hasLeft(tab))) reading = "gone";
  if (reading === "forbidden" && PDF_ADDRESS.test(tab.url)) return byTitle(tab, PDF);
  const setAside = reading === "busy" || reading === "forbidden" ? titleOf(tab) : undefined;
  return { tab, setAside, caveat: FAILURES[reading], isPassing: reading === "busy" };
}

function whyNoWebsite(url: string): string {
  if (url.startsWith("about:reader")) return "Clew cannot read in Reader View. Leave it and click again.";
  const whose = url.startsWith(browser.runtime.getURL(""))
    ? "Clew's own page"
    : "one of the browser's own pages";
  return `This is ${whose}. Open a website and click again.`;
}

/** A click's permission ends when its tab goes to another site, which looks like a page that is forbidden. */
async function hasLeft({ id, url }: ClickedTab): Promise<boolean> {
  const now = await browser.tabs.get(id).catch(() => undefined);
  return now?.url !== url;
}

function judge(tab: ClickedTab, { page, contentType, isLoading }: Reading): Click {
  if (contentType === "application/pdf") return byTitle(tab, PDF);
  if (!READABLE_TYPE.test(contentType)) return byTitle(tab, "This is a file with no text to read.");
  const obstacle = obstacleOf(page);
  const read = obstacle ? { setAside: page.words.length > 0 ? page : undefined } : { page };
  if (isLoading) return { tab, ...read, caveat: "This page is still loading.", isPassing: true };
  if (obstacle) return { tab, ...read, caveat: OBSTACLE_MESSAGES[obstacle] };
  return {
    tab,
    page,
    caveat: page.truncated ? "This page is very long. Clew read its first part." : undefined,
  };
}

function byTitle(tab: ClickedTab, caveat: string): Click {
  const page = titleOf(tab);
  const ground = page?.title === nameOfFile(tab.url) ? "file's name" : "title";
  return { tab, page, caveat: page ? `${caveat} It went by the ${ground}.` : caveat };
}

/** A tab without a title of its own shows its address, or its file's name and an image's size. */
function titleOf({ title, url }: ClickedTab): Page | undefined {
  const isUntitled = url.includes(title) || /\.\w{2,4} \(/.test(title);
  const page = pageOfEntry({ url, title: isUntitled ? "" : title });
  return page.words.length > 0 ? page : undefined;
}

import browser from "webextension-polyfill";
import { countWords } from "../../core/pageparse/count-words.ts";
import type { Page, PageText } from "../../core/pageparse/page.ts";
import { inTime } from "../runtime/in-time.ts";

/** What the reading script found in a tab. */
export interface Reading<Content = Page> {
  /** The address that was read, which is not the one asked for if the tab has moved on. */
  url: string;
  contentType: string;
  /** More of the page is still to come. */
  isLoading: boolean;
  page: Content;
}

/**
 * Why a tab gave no reading: the browser forbids it, the browser shows its own error page,
 * the page does not answer, or the tab closed or went elsewhere.
 */
export type ReadFailure = "forbidden" | "unreachable" | "busy" | "gone";

/** Pages at PageParse's limits are read in well under this; a page stuck in a script or dialog never is. */
const TIME_LIMIT_MS = 4000;

/** Reads a tab as it is now. It needs `activeTab` or permission for the tab's site. */
export async function readTab(tabId: number): Promise<Reading | ReadFailure> {
  const reading = await runInTab<Reading<PageText>>(tabId, "/read-page.js");
  // Words are counted here, since each tab would compile the patterns and set up the segmenter anew.
  return typeof reading === "string" ? reading : { ...reading, page: countWords(reading.page) };
}

/** Runs a script that returns a string of JSON, in the top frame only: `allFrames` can hang on one that loads. */
export async function runInTab<Result>(tabId: number, file: string): Promise<Result | ReadFailure> {
  const result = browser.scripting
    .executeScript({ target: { tabId }, files: [file], injectImmediately: true })
    .then(([top]) => (typeof top?.result === "string" ? JSON.parse(top.result) : "gone"), failureOf);
  return (await inTime(result, TIME_LIMIT_MS)) ?? "busy";
}

/** Browsers tell these apart only in their wording. */
function failureOf({ message }: Error): ReadFailure {
  if (/error page/i.test(message)) return "unreachable";
  return /was (?:removed|closed)|no tab with|invalid tab|no frame with|unloaded/i.test(message)
    ? "gone"
    : "forbidden";
}

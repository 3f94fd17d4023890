import browser from "webextension-polyfill";
import type { Page } from "../pageparse/page.ts";

/** What the reading script found in a tab. */
export interface Reading {
  /** The address that was read, which is not the one asked for if the tab has moved on. */
  url: string;
  contentType: string;
  /** More of the page is still to come. */
  isLoading: boolean;
  page: Page;
}

/**
 * Why a tab gave no reading: the browser forbids it, the browser shows its own error page,
 * the page does not answer, or the tab closed or went elsewhere.
 */
export type ReadFailure = "forbidden" | "unreachable" | "busy" | "gone";

/** Pages at PageParse's limits are read in well under this; a page stuck in a script or dialog never is. */
const TIME_LIMIT_MS = 4000;

/** Reads a tab as it is now. It needs `activeTab` or permission for the tab's site. */
export function readTab(tabId: number): Promise<Reading | ReadFailure> {
  const timeUp = new Promise<ReadFailure>((resolve) => setTimeout(resolve, TIME_LIMIT_MS, "busy"));
  return Promise.race([inject(tabId), timeUp]);
}

async function inject(tabId: number): Promise<Reading | ReadFailure> {
  try {
    // The top frame only: `allFrames` can hang on a frame that is loading.
    const [injection] = await browser.scripting.executeScript({
      target: { tabId },
      files: ["/read-page.js"],
      injectImmediately: true,
    });
    return typeof injection?.result === "string" ? JSON.parse(injection.result) : "gone";
  } catch (error) {
    if (/error page/i.test(String(error))) return "unreachable";
    return /removed|closed|no tab|invalid tab|no frame|unloaded/i.test(String(error)) ? "gone" : "forbidden";
  }
}

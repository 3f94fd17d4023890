import { useLayoutEffect } from "preact/hooks";
import browser from "webextension-polyfill";

const MIDDLE_BUTTON = 1;

/**
 * For a page of Clew's that is about a private tab. Left to the browser, its links to the web would open in an
 * ordinary window, with the user's cookies and history: in Chrome, even from the private window's own popup.
 */
export function usePrivateLinks(isPrivate = false): void {
  useLayoutEffect(() => {
    if (!isPrivate) return;
    const listening = new AbortController();
    for (const type of ["click", "auxclick"] as const) {
      addEventListener(type, openPrivately, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [isPrivate]);
}

async function openPrivately(event: MouseEvent): Promise<void> {
  const url = (event.target as Element).closest<HTMLAnchorElement>("a[href^=http]")?.href;
  if (!url || event.defaultPrevented || event.button > MIDDLE_BUTTON) return;
  event.preventDefault();
  const active = event.button !== MIDDLE_BUTTON && !event.ctrlKey && !event.metaKey;
  const windows = [await browser.windows.getCurrent(), ...(await browser.windows.getAll())];
  const windowId = windows.find(({ incognito, type }) => incognito && type === "normal")?.id;
  if (windowId === undefined) await browser.windows.create({ url, incognito: true });
  else {
    await browser.tabs.create({ url, windowId, active });
    if (active) await browser.windows.update(windowId, { focused: true });
  }
}

import type { ComponentType } from "preact";
import browser from "webextension-polyfill";

/** The default export of a feature's `tab.tsx`. */
export interface Tab {
  title: string;
  /** It has no place in the bar, and is reached only by its address. */
  isHidden?: boolean;
  /** `detail` is what follows the name: "Arts/Music" in `#browse/Arts/Music`. */
  View: ComponentType<{ detail: string }>;
}

/** A link to a tab, for use inside Clew's own page. */
export function routeTo(tab: string, detail = ""): string {
  return `#${tab}${detail && `/${encodeURIComponent(detail).replaceAll("%2F", "/")}`}`;
}

export function parseRoute(hash: string): { tab: string; detail: string } {
  const [tab, ...rest] = hash.slice(1).split("/");
  try {
    return { tab, detail: decodeURIComponent(rest.join("/")) };
  } catch {
    return { tab, detail: rest.join("/") };
  }
}

/** The full address of a tab of Clew's own page. */
export function ownPageUrl(tab: string, detail?: string): string {
  return browser.runtime.getURL(`options.html${routeTo(tab, detail)}`);
}

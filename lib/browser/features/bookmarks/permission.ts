import browser from "webextension-polyfill";

export function mayUseBookmarks(): Promise<boolean> {
  return browser.permissions.contains({ permissions: ["bookmarks"] });
}

/** Call it straight from a click. */
export function askToUseBookmarks(): Promise<boolean> {
  return browser.permissions.request({ permissions: ["bookmarks"] });
}

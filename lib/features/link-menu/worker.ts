import browser from "webextension-polyfill";
import { adviseOnLink } from "./advise-on-link.ts";
import { linkWindow } from "./messages.ts";

const MENU_ITEM = "link-category";

export default function register(): void {
  const openWindow = linkWindow.serve();

  browser.runtime.onInstalled.addListener(async () => {
    // An item outlives an update in some browsers, and its id can be used only once.
    await browser.contextMenus.remove(MENU_ITEM).catch(() => {});
    browser.contextMenus.create({
      id: MENU_ITEM,
      title: "Where does this link belong?",
      contexts: ["link"],
      targetUrlPatterns: ["*://*/*", "ftp://*/*"],
    });
  });

  browser.contextMenus.onClicked.addListener((click, tab) => {
    if (click.menuItemId === MENU_ITEM) void openWindow(adviseOnLink(click, tab?.id));
  });
}

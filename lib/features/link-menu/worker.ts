import browser from "webextension-polyfill";
import { adviseOnLink } from "./advise-on-link.ts";
import { askLinkAdvice, type LinkAdvice } from "./messages.ts";

const MENU_ITEM = "link-category";
const WINDOW_SIZE = { width: 500, height: 640 };

/**
 * The answer is drawn in a window of Clew's own, as the page could read anything drawn in it. That window's
 * address holds only a ticket, which keeps the link out of the browser's history even from a private window.
 */
export default function register(): void {
  const asked = new Map<string, () => Promise<LinkAdvice>>();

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
    if (click.menuItemId !== MENU_ITEM) return;
    const ticket = crypto.randomUUID();
    asked.set(ticket, () => adviseOnLink(click, tab?.id));
    void browser.windows.create({
      url: browser.runtime.getURL(`link.html#${ticket}`),
      type: "popup",
      ...WINDOW_SIZE,
    });
  });

  askLinkAdvice.handle((ticket) => {
    const answer = asked.get(ticket);
    if (!answer) throw new Error("Clew no longer has this link. Right-click it again.");
    return answer();
  });
}

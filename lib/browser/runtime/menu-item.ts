import browser, { type Menus, type Tabs } from "webextension-polyfill";

/** Adds an item to the right-click menu. For the worker's first turn. */
export function addMenuItem(
  item: Menus.CreateCreatePropertiesType & { id: string },
  onClick: (click: Menus.OnClickData, tab?: Tabs.Tab) => Promise<void>,
): void {
  browser.runtime.onInstalled.addListener(async () => {
    // An item outlives an update in some browsers, and its id can be used only once.
    await browser.contextMenus.remove(item.id).catch(() => {});
    browser.contextMenus.create(item);
  });
  browser.contextMenus.onClicked.addListener((click, tab) => {
    if (click.menuItemId === item.id) void onClick(click, tab);
  });
}

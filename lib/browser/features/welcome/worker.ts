import browser from "webextension-polyfill";
import { ownPageUrl } from "../../runtime/own-page.ts";

export default function register(): void {
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === "install") void browser.tabs.create({ url: ownPageUrl("welcome") });
  });
}

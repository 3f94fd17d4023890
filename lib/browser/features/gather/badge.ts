import browser from "webextension-polyfill";
import type { Gathered } from "./messages.ts";
import { describeGathered } from "./outcome.ts";

const COLOURS = { gathered: "#3d6b5a", failed: "#b3202c" };

/** Shows on the toolbar button what was gathered in a tab. The browser clears it when the tab moves on. */
export async function showBadge(tabId: number, outcome: Gathered | { error: string }): Promise<void> {
  const [text, title, color] =
    "error" in outcome
      ? ["!", `Could not gather this page's links. ${outcome.error}`, COLOURS.failed]
      : [String(outcome.count), describeGathered(outcome), COLOURS.gathered];
  await Promise.all([
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setTitle({ tabId, title: `Clew: ${title}` }),
    browser.action.setBadgeText({ tabId, text }),
  ]).catch(ignoreClosedTab);
}

export async function clearBadge(tabId: number): Promise<void> {
  await Promise.all([
    browser.action.setTitle({ tabId, title: "" }),
    browser.action.setBadgeText({ tabId, text: "" }),
  ]).catch(ignoreClosedTab);
}

const ignoreClosedTab = (): void => {};

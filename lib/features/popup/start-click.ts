import browser from "webextension-polyfill";
import type { ClickedTab } from "../../extension/popup-action.ts";
import { examine, type Finding } from "./examine.ts";
import { wakeWorker } from "./messages.ts";

export interface Started {
  finding: Promise<Finding>;
}

/** Sets the worker and the tab to work. The popup draws itself only after this, while those two are busy. */
export async function startClick(): Promise<Started> {
  // What fails here fails again, and is shown, when the advice is asked for.
  wakeWorker.send().catch(() => {});
  const tab = clickedTab();
  const finding = tab.then(examine);
  await tab.catch(() => {});
  return { finding };
}

async function clickedTab(): Promise<ClickedTab> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) throw new Error("The tab has closed.");
  return { id: tab.id, url: tab.url ?? "", title: tab.title ?? "", incognito: tab.incognito };
}

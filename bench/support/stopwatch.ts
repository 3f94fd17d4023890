import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import { settled, toolbarButton } from "../../scripts/chromium.ts";
import type { ChromiumSession } from "../../test/support/chromium.ts";

const STOPWATCH = `const look = () => {
  if (document.querySelector("[data-path]")) globalThis.shownAt ??= Date.now();
};
look();
new MutationObserver(look).observe(document, { childList: true, subtree: true });`;

/** For the `alter` option: makes the popup note when the first suggestion is in it. */
export function addStopwatch(folder: string): void {
  writeFileSync(join(folder, "stopwatch.js"), STOPWATCH);
  appendFileSync(join(folder, "popup.html"), '<script src="/stopwatch.js"></script>');
}

/** Long enough for the browser to come to rest after a page, and for nearly every click to be answered. */
const REST_MS = { before: 300, after: 800 };

/** From the click until the first suggestion is in the popup. Nothing for a page that is turned away. */
export async function timeClick(clew: ChromiumSession, tab: Page): Promise<number | undefined> {
  const click = await toolbarButton(tab, clew.id);
  await sleep(REST_MS.before);
  const clickedAt = Date.now();
  const target = await click();
  // Setting a page up for the debugger is as much work as the click itself, so it waits.
  await sleep(REST_MS.after);
  const shownAt = await (await settled(await target.asPage())).evaluate("globalThis.shownAt");
  return shownAt ? Number(shownAt) - clickedAt : undefined;
}

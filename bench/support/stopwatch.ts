import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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

/** From the click, and from when the browser has made the popup's window. Nothing for a page turned away. */
export async function timeClick(
  clew: ChromiumSession,
  tab: Page,
): Promise<{ fromClick: number; fromWindow: number } | undefined> {
  const click = await toolbarButton(tab, clew.id);
  const clickedAt = Date.now();
  const popup = await settled(await click());
  const [shownAt, openedAt] = (await popup.evaluate(
    "[globalThis.shownAt, performance.timeOrigin]",
  )) as number[];
  return shownAt ? { fromClick: shownAt - clickedAt, fromWindow: shownAt - openedAt } : undefined;
}

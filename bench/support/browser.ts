import { setTimeout as sleep } from "node:timers/promises";
import { pinToToolbar } from "../../scripts/chromium.ts";
import { type ChromiumSession, startChromium } from "../../test/support/chromium.ts";
import { packagedSections, storedSections } from "../../test/support/index-store.ts";
import type { SessionOptions } from "../../test/support/session.ts";

/**
 * What a desktop leaves to its graphics card or to an idle core, a small server does on the cores that are timed:
 * it emulates a graphics card, fades the popup in, and starts a spare process after every page.
 */
export const QUIET_FLAGS = [
  "--disable-gpu",
  "--wm-window-animations-disabled",
  "--disable-features=SpareRendererForSitePerProcess",
];

export async function startSettled(options: SessionOptions = {}): Promise<ChromiumSession> {
  const clew = await startChromium({ ...options, flags: QUIET_FLAGS });
  await settle(clew);
  return clew;
}

/** Waits for the install to end, closes the welcome page and pins the button. */
export async function settle(clew: ChromiumSession): Promise<void> {
  const sectionCount = Object.keys(packagedSections(clew)).length;
  while ((await storedSections(clew)).length < sectionCount) await sleep(200);
  await (await clew.opened("#welcome")).close();
  await pinToToolbar(clew.browser, clew.id);
}

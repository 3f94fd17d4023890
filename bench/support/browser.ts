import { setTimeout as sleep } from "node:timers/promises";
import { pinToToolbar } from "../../scripts/chromium.ts";
import { type ChromiumSession, startChromium } from "../../test/support/chromium.ts";
import { packagedSections, storedSections } from "../../test/support/index-store.ts";
import type { SessionOptions } from "../../test/support/session.ts";

export async function startSettled(options: SessionOptions = {}): Promise<ChromiumSession> {
  const clew = await startChromium(options);
  await settle(clew);
  return clew;
}

/** Waits for the install to end, closes the welcome page and pins the button. */
export async function settle(clew: ChromiumSession): Promise<void> {
  const sectionCount = Object.keys(packagedSections(clew)).length;
  while ((await storedSections(clew)).length < sectionCount) await sleep(200);
  // The keywords' parts follow their section, under the same lock.
  await (await clew.worker()).evaluate('navigator.locks.request("clew-index", () => {})');
  await (await clew.opened("#welcome")).close();
  await pinToToolbar(clew.browser, clew.id);
}

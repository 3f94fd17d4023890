import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

/** Clicks a button, and gives the text of the file that it saves. */
export async function downloadBy(clew, page, button, name) {
  const session = await clew.browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: clew.folder });
  await page.click(`button::-p-text(${button})`);
  const file = join(clew.folder, name);
  await expect.poll(() => existsSync(file) && readFileSync(file, "utf8")).toBeTruthy();
  return readFileSync(file, "utf8");
}

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

/** Clicks a button, and gives the text of the file that it saves. */
export async function downloadBy(clew, page, button, name) {
  const session = await clew.browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: clew.folder });
  const file = join(clew.folder, name);
  rmSync(file, { force: true });
  await page.click(`button::-p-text(${button})`);
  await expect.poll(() => existsSync(file) && readFileSync(file, "utf8")).toBeTruthy();
  return readFileSync(file, "utf8");
}

import puppeteer, { type Browser, type LaunchOptions, type Page } from "puppeteer-core";
import { isRoot, provideChromium } from "./find-browser.ts";

/** Branded Chrome ignores `--load-extension`, but takes an extension through the debugging pipe. */
export async function launchChromium(options: LaunchOptions): Promise<Browser> {
  return puppeteer.launch({
    executablePath: await provideChromium(),
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    ...options,
    args: ["--disable-background-networking", ...(isRoot() ? ["--no-sandbox"] : []), ...(options.args ?? [])],
  });
}

/** A real click on the toolbar button, which grants `activeTab`. Gives the popup as soon as it exists. */
export async function clickToolbarButton(page: Page, extensionId: string): Promise<Page> {
  const browser = page.browser();
  const extension = (await browser.extensions()).get(extensionId);
  if (!extension) throw new Error("Clew is not installed in this browser.");
  const earlier = new Set(browser.targets());
  await page.bringToFront();
  await extension.triggerAction(page);
  const popup = await browser.waitForTarget(
    (each) => !earlier.has(each) && each.url().endsWith("/popup.html"),
  );
  return popup.asPage();
}

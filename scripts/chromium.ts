import puppeteer, { type Browser, type LaunchOptions, type Page } from "puppeteer-core";
import { isRoot, provideChromium } from "./find-browser.ts";

/** Generous, for a busy machine. */
export const SETTLING_LIMIT_MS = 60_000;
/** The default screen, 800 by 600, would cut the popup short. */
const HEADLESS_SCREEN = ["--screen-info={1280x1000}", "--window-size=1280,1000"];

/** Branded Chrome ignores `--load-extension`, but takes an extension through the debugging pipe. */
export async function launchChromium(options: LaunchOptions): Promise<Browser> {
  return puppeteer.launch({
    executablePath: await provideChromium(),
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    ...options,
    args: [
      "--disable-background-networking",
      ...(isRoot() ? ["--no-sandbox"] : []),
      ...(options.headless === false ? [] : HEADLESS_SCREEN),
      ...(options.args ?? []),
    ],
  });
}

/** Out of the puzzle-piece menu. An unpinned button first slides into the toolbar, which delays its popup by 0.25 s. */
export async function pinToToolbar(browser: Browser, extensionId: string): Promise<void> {
  const page = await browser.newPage();
  await page.goto("chrome://extensions");
  const change = JSON.stringify({ extensionId, pinnedToToolbar: true });
  await page.evaluate(`chrome.developerPrivate.updateExtensionConfiguration(${change})`);
  await page.close();
}

/** A real click on the toolbar button, which grants `activeTab`. Gives the popup as soon as it exists. */
export async function clickToolbarButton(page: Page, extensionId: string): Promise<Page> {
  const browser = page.browser();
  const extension = (await browser.extensions()).get(extensionId);
  if (!extension) throw new Error("Clew is not installed in this browser.");
  await page.bringToFront();
  const earlier = new Set(browser.targets());
  await extension.triggerAction(page);
  const popup = await browser.waitForTarget(
    (each) => !earlier.has(each) && each.url().endsWith("/popup.html"),
  );
  return popup.asPage();
}

/** Waits until the popup has shown all that it will. */
export async function settled(popup: Page): Promise<Page> {
  await popup.waitForSelector("main[aria-busy=false]", { timeout: SETTLING_LIMIT_MS });
  return popup;
}

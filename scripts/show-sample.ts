import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "puppeteer-core";
import { packageRoot } from "../lib/node/files/package-root.ts";
import { builtExtension } from "./build.ts";
import { clickToolbarButton, launchChromium, pinToToolbar, SETTLING_LIMIT_MS, settled } from "./chromium.ts";

const SAMPLE = join(packageRoot(), "assets", "sample.html");
const PROFILE = process.env.CLEW_PROFILE || join(packageRoot(), ".browser", "profile");
/** The flag that puts "controlled by automated test software" over every page. */
const AUTOMATION_BAR = "--enable-automation";

/** Opens a browser with Clew on the sample page. With no display, it clicks and prints the popup instead. */
export async function showSample(): Promise<void> {
  const headless = process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  console.error("Building Clew…");
  const extension = builtExtension("chrome");
  const browser = await launchChromium({
    headless,
    userDataDir: PROFILE,
    ignoreDefaultArgs: [AUTOMATION_BAR],
  });
  try {
    const id = await browser.installExtension(extension);
    const [page] = await browser.pages();
    await page.goto(pathToFileURL(SAMPLE).href);
    // Installing opens the welcome page, which would hide the sample and close the popup if it came later.
    await browser.waitForTarget((each) => each.url().endsWith("#welcome"), { timeout: SETTLING_LIMIT_MS });
    if (headless) {
      console.error(
        `There is no display, so a headless browser clicks Clew's button on "${await page.title()}".\n`,
      );
      console.log(await textOfPopup(await settled(await clickToolbarButton(page, id))));
    } else {
      // Pinning goes through a private interface, which a later Chrome may change.
      const place = await pinToToolbar(browser, id).then(
        () => "the toolbar",
        () => "the puzzle-piece menu",
      );
      await page.bringToFront();
      console.error(`Click Clew's button in ${place}, or press Alt+Shift+L. Close the browser to stop.`);
      await new Promise((resolve) => browser.once("disconnected", resolve));
    }
  } finally {
    await browser.close();
  }
}

function textOfPopup(popup: Page): Promise<string> {
  return popup.$$eval(".answer, .caveat, .suggestion, .listing, .credit", (parts) =>
    parts
      .map(
        (part) =>
          Array.from(part.querySelectorAll("h2, .confidence, .breadcrumb, .words, .note"), (piece) =>
            piece.matches(".words") ? `(${piece.textContent})` : piece.textContent,
          ).join(" ") || part.textContent,
      )
      .join("\n"),
  );
}

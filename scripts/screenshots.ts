/** Takes the manual's pictures from the built extension. Every page is served here, so it needs no network. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import UPNG from "upng-js";
import { packageRoot } from "../lib/node/files/package-root.ts";
import { type ChromiumSession, startChromium } from "../test/support/chromium.ts";
import { BOOKMARKS, CORRECTION, FORM, LINK, QUEUE } from "./screenshot-pages.ts";

/** In pixels. The narrowest window in which the assistant stands beside its form. */
const WIDTH = 1000;
/** The most that a PNG's palette holds. */
const PALETTE_COLOURS = 256;

interface Picture {
  /** Brings the screen into the state that the picture shows. */
  open(clew: ChromiumSession): Promise<Page>;
  /** In pixels. The popup has a size of its own. */
  size?: { width: number; height: number };
}

const ofHeight = (height: number): Picture["size"] => ({ width: WIDTH, height });

async function showing(opening: Page | Promise<Page>, selector: string): Promise<Page> {
  const page = await opening;
  await page.waitForSelector(selector);
  return page;
}

/** A palette makes the file a third of the size, and Clew's flat screens look the same. */
function withPalette(png: Uint8Array): Uint8Array {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, PALETTE_COLOURS));
}

/** In this order, so that the correction changes no other picture. */
const PICTURES: Record<string, Picture> = {
  welcome: { size: ofHeight(700), open: (clew) => showing(clew.open("welcome"), "[name=everywhere]") },
  popup: {
    async open(clew) {
      const sample = readFileSync(join(packageRoot(), "assets/sample.html"), "utf8");
      return clew.click(await clew.visit("https://first-hive.example/", sample));
    },
  },
  link: {
    size: { width: 540, height: 500 },
    async open(clew) {
      const page = await clew.visit("https://night-sky.example/links", LINK.page);
      await clew.chooseMenuItem(page, { menuItemId: "link-category", linkUrl: LINK.url });
      return showing(clew.opened("link.html"), "main[aria-busy=false]");
    },
  },
  assistant: {
    size: ofHeight(640),
    async open(clew) {
      const page = await clew.visit(`https://curlie.org/public/suggest?cat=${QUEUE.category}`, FORM);
      const panel = await page.waitForFrame((frame) => frame.parentFrame() !== null);
      await panel.waitForSelector(".assistant[aria-busy=false] [data-path]");
      return page;
    },
  },
  queue: {
    size: ofHeight(720),
    async open(clew) {
      const page = await clew.open("queue");
      await page.locator("textarea").fill(QUEUE.entries);
      await page.locator("form input[type=text]").fill(QUEUE.category);
      await page.click("form [type=submit]");
      return showing(page, ".toolbar ::-p-text(All checked)");
    },
  },
  catalogue: {
    size: ofHeight(640),
    async open(clew) {
      const file = join(clew.folder, "bookmarks.csv");
      writeFileSync(file, BOOKMARKS);
      const page = await clew.open("catalogue");
      await (await page.waitForSelector("input[type=file]"))?.uploadFile(file);
      await page.locator(".outcome button").click();
      return showing(page, "[data-key]");
    },
  },
  categories: {
    size: ofHeight(700),
    open: (clew) => showing(clew.open("browse/Recreation/Pets/Cats"), "[data-category]"),
  },
  gathering: { size: ofHeight(545), open: (clew) => showing(clew.open("gather"), "[name=everywhere]") },
  index: { size: ofHeight(560), open: (clew) => showing(clew.open("index"), ".card dl") },
  corrections: {
    size: ofHeight(400),
    async open(clew) {
      const popup = await clew.click(await clew.visit("https://reeds.example/", CORRECTION.page));
      await popup.locator("button::-p-text(Correct…)").click();
      await popup.waitForSelector("[role=combobox]:focus");
      await popup.keyboard.type(`${CORRECTION.path}\n`);
      await popup.waitForSelector("::-p-text(Undo correction)");
      return showing(clew.open("corrections"), "tbody tr");
    },
  },
};

// A menu item that a script chooses grants no `activeTab`, so the link's page needs a permission.
const clew = await startChromium({ grant: ["https://night-sky.example/*"], flags: ["--disable-lcd-text"] });
try {
  for (const [name, { open, size }] of Object.entries(PICTURES)) {
    const page = await open(clew);
    if (size) await page.setViewport(size);
    writeFileSync(join(packageRoot(), `docs/pictures/${name}.png`), withPalette(await page.screenshot()));
    await page.close();
    console.error(`Took ${name}.png`);
  }
} finally {
  await clew.close();
}

import type { Page } from "puppeteer-core";
import { expect } from "vitest";
import { readCatalogue } from "./gathering.ts";
import type { Session } from "./session.ts";

/** All that Cache Storage holds, as one text. */
export function spareText(tab: Page): Promise<string> {
  return tab.evaluate(async () => {
    const texts = [];
    for (const name of await caches.keys()) {
      for (const part of await (await caches.open(name)).matchAll()) texts.push(await part.text());
    }
    return texts.join();
  });
}

/** Waits until the spare copy has followed every change. */
export async function copied(clew: Session): Promise<void> {
  await expect.poll(() => readCatalogue(clew, "journal")).toEqual([]);
}

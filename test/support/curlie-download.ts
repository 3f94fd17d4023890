import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { curlieFolder, LISTINGS } from "./building.ts";
import { packCurlie } from "./dumps.ts";
import { html } from "./pages.ts";
import { clickButton, textOf } from "./views.ts";

/** The host that the tests' Curlie redirects to. */
export const MIRROR = "files.mirror.example";
export const NEW_CATEGORY = "Recreation/Hobbies_of_2026/Terrariums";
export const NEW_CATEGORY_PAGE = html(
  "My first terrarium",
  "<p>How I keep the moss in my terrarium green: a closed jar, some springtails and misting once a week.",
);

/** An archive with a category that no other index has. */
export function newArchive(): { path: string; bytes: Buffer } {
  const text = "Terrarium care: springtails, moss and misting in a glass jar.";
  const listings = ["moss", "jar"].map((name) => [
    NEW_CATEGORY,
    // Engines differ in whether they escape a bar, and the index must not.
    `https://${name}.example/a|b`,
    "Terrarium",
    text,
  ]);
  const path = packCurlie(curlieFolder([...LISTINGS, ...listings] as typeof LISTINGS));
  return { path, bytes: readFileSync(path) };
}

/** On a busy machine the click grows too old to ask for a host, so any later button for that is pressed too. */
export async function pressUpdate(tab: Page): Promise<void> {
  await clickButton(tab, "Update from Curlie");
  const allow = (): Promise<void> => clickButton(tab, "Allow the download").then(allow, () => {});
  allow();
}

/** What the Index tab says once its update has ended. */
export async function outcomeIn(tab: Page): Promise<string> {
  await tab.waitForSelector("[role=status] p");
  return textOf(tab, "[role=status]");
}

/** The manifest of the index in use, with each section's checksum, as the extension stored it. */
export function loadedManifest(tab: Page): Promise<unknown> {
  return tab.evaluate(`new Promise((resolve) => {
    indexedDB.open("clew-index").onsuccess = ({ target: { result: database } }) => {
      database.transaction("loaded").objectStore("loaded").get("loaded").onsuccess = ({ target }) =>
        resolve(JSON.parse(target.result.manifest));
      database.close();
    };
  })`);
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ElementHandle, Page } from "puppeteer-core";
import type { Session } from "./session.ts";
import { textOf } from "./views.ts";

/** Chooses a file for the catalogue's import, without waiting for it. */
export async function chooseFile(
  clew: Session,
  tab: Page,
  name: string,
  content: string | Uint8Array,
): Promise<void> {
  const file = join(clew.folder, name);
  writeFileSync(file, content);
  await ((await tab.waitForSelector("input[type=file]")) as ElementHandle<HTMLInputElement>).uploadFile(file);
}

/** Imports a file, and gives what the tab then says. */
export async function importFile(
  clew: Session,
  tab: Page,
  name: string,
  content: string | Uint8Array,
): Promise<string> {
  await tab.bringToFront();
  const earlier = await tab.$(".outcome");
  await chooseFile(clew, tab, name, content);
  await tab.waitForFunction(
    (old) => (document.querySelector(".outcome") ?? old) !== old,
    { polling: 100 },
    earlier,
  );
  return textOf(tab, ".outcome");
}

/** The keys of the links in the list, from the top. */
export function keysIn(tab: Page): Promise<string[]> {
  return tab.$$eval("[data-key]", (all) => all.map((each) => each.getAttribute("data-key") ?? ""));
}

/** The tree's visible entries: "Games 3". */
export function treeIn(tab: Page): Promise<string[]> {
  return tab.$$eval(".folder-tree a", (all) => all.map((each) => each.textContent ?? ""));
}

/** An export of a site's links. By default they take two messages, of 500 and of 20. */
export function exportOf(name: string, length = 520): string {
  const links = Array.from({ length }, (_, n) => ({ url: `https://${name}.example/${n}` }));
  return JSON.stringify({ format: "clew-catalogue", version: 1, links });
}

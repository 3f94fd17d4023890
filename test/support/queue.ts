import type { Page } from "puppeteer-core";
import type { StoredRow } from "../../lib/browser/features/queue/row.ts";
import { rowsIn } from "./user-database.ts";
import { textOf } from "./views.ts";

/** The addresses of the rows that the Queue tab has drawn. */
export const urlsIn = (page: Page) =>
  page.$$eval("tr[data-url]", (rows) => rows.map(({ dataset }) => dataset.url));

export const rowOf = (page: Page, url: string) => textOf(page, `tr[data-url="${url}"]`);

/** Opens a row, and gives the text of its details. */
export async function openRow(page: Page, url: string) {
  await page.locator(`tr[data-url="${url}"]`).click();
  await page.waitForSelector(`[data-open="${url}"]`);
  return textOf(page, ".open-row");
}

/** Waits until no row is left to check. */
export async function finished(page: Page) {
  await page.waitForFunction(() =>
    /^(?!.*(…|not checked))./.test(document.querySelector(".toolbar [role=status]")?.textContent ?? ""),
  );
  return page;
}

/** The queue as the database has it. */
export const storedRows = (page: Page) => rowsIn<StoredRow>(page, "queue");

import axe from "axe-core";
import type { Page } from "puppeteer-core";

const SCHEMES = ["light", "dark"] as const;

/** The suggested paths on a page, those in open shadow roots included. */
export function pathsIn(page: Page): Promise<string[]> {
  return page.$$eval("pierce/[data-path]", (all) => all.map((each) => each.getAttribute("data-path") ?? ""));
}

/** The popup's answer; empty if it is not sure of any. */
export function answerIn(popup: Page): Promise<string> {
  return popup.$eval("[data-answer]", (answer) => answer.getAttribute("data-answer") ?? "");
}

export function textOf(page: Page, selector = "body"): Promise<string> {
  return page.$eval(selector, (element) => element.textContent ?? "");
}

/** Clicks the button with this text, in an open shadow root too. */
export function clickButton(page: Page, label: string): Promise<void> {
  return page.locator(`>>> button::-p-text(${JSON.stringify(label)})`).click();
}

/** What axe-core finds wrong, in light and in dark, with a page or the part that `selector` names. */
export async function accessibilityFaults(page: Page, selector = "html"): Promise<string[]> {
  await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const scheme of SCHEMES) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    const { violations } = (await page.evaluate(`axe.run(${JSON.stringify(selector)})`)) as axe.AxeResults;
    faults.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${scheme}: ${id}: ${html}`)),
    );
  }
  return faults;
}

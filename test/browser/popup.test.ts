import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../support/chromium.ts";
import { accessibilityFaults, pathsIn } from "../support/views.ts";

const BEES = readFileSync("assets/sample.html", "utf8");

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

test("a click gives five suggestions", async () => {
  const popup = await clew.click(await clew.visit("https://www.beesource.com/first-hive", BEES));
  expect(await pathsIn(popup)).toHaveLength(5);
  expect(await accessibilityFaults(popup)).toEqual([]);
  expect(await accessibilityFaults(await clew.open())).toEqual([]);
});

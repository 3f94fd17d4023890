import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { packBundle } from "../../../../lib/core/index/bundle.ts";
import { loadIndex } from "../../../../lib/node/files/index-folder.ts";
import { classify } from "../../../../lib/odp/report/report.ts";
import { type FirefoxSession, hasFirefox, startFirefox } from "../../../support/firefox.ts";
import { loadIndexFile, smallIndex } from "../../../support/index-file.ts";
import { BEES, CHESS, html, JAPANESE } from "../../../support/pages.ts";
import { pathsToShow } from "../../../support/shown.ts";

describe.skipIf(!hasFirefox)("in Firefox", () => {
  let clew: FirefoxSession;
  beforeAll(async () => {
    clew = await startFirefox();
  });
  afterAll(() => clew?.close());

  const clickOn = async (page, url = "https://site.example/") => clew.click(await clew.visit(url, page));

  test.each([
    ["English", BEES],
    ["Japanese", JAPANESE],
  ])("a click on a page in %s gives the same paths as the command", async (_, page) => {
    const url = "https://site.example/";
    const report = await classify(await loadIndex(), { url, html: page });
    expect(pathsToShow(report)).not.toEqual([]);
    expect((await clickOn(page, url)).paths).toEqual(pathsToShow(report));
  });

  test("an error page and a browser page each get a plain message", async () => {
    expect((await clickOn(html("404 Not Found", "No such page here"))).text).toContain("error page");
    expect((await clew.click(await clew.newTab())).text).toContain("browser's own pages");
  });

  test("an index can be loaded from a file", async () => {
    const clew = await startFirefox();
    onTestFinished(() => clew.close());
    const bundle = await packBundle(await smallIndex("Games/Royal_Game"));
    expect(await loadIndexFile(clew, "cut.clew", bundle.slice(0, -9))).toMatch(
      /^Cannot load cut.clew.*cut off/,
    );
    expect(await loadIndexFile(clew, "mine.clew", bundle)).toBe("Loaded mine.clew.");
    expect((await clew.click(await clew.visit("https://site.example/", CHESS))).paths[0]).toBe(
      "Games/Royal_Game",
    );
  });
});

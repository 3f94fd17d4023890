import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importFile, treeIn } from "../catalogue/tab.ts";
import { hasFirefox, startFirefox } from "../support/firefox.ts";

test.skipIf(!hasFirefox)(
  "in Firefox, imported bookmarks are sorted into the tree",
  { timeout: 300_000 },
  async ({ onTestFinished }) => {
    const clew = await startFirefox();
    onTestFinished(() => clew.close());
    const tab = await clew.open("catalogue");
    const bookmarks = readFileSync("test/fixtures/catalogue/bookmarks.html", "utf8");
    expect(await importFile(clew, tab, "bookmarks.html", bookmarks)).toContain("Imported 4 links");
    await expect.poll(() => treeIn(tab)).toEqual(expect.arrayContaining(["All links 4", "Games 2"]));
  },
);

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importFile, treeIn } from "../../../support/catalogue-tab.ts";
import { hasFirefox, startFirefox } from "../../../support/firefox.ts";
import { ask } from "../../../support/messages.ts";
import { ADDRESS, PRIVATE_WORDS, privateExport } from "../../../support/private-data.ts";
import { filesHolding } from "../../../support/profile-search.ts";

test.skipIf(!hasFirefox)(
  "in Firefox, imported bookmarks are sorted into the tree, and Forget and Erase all wipe the files",
  { timeout: 300_000 },
  async ({ onTestFinished }) => {
    const clew = await startFirefox();
    onTestFinished(() => clew.close());
    const tab = await clew.open("catalogue");
    const bookmarks = readFileSync("test/fixtures/catalogue/bookmarks.html", "utf8");
    expect(await importFile(clew, tab, "bookmarks.html", bookmarks)).toContain("Imported 4 links");
    await expect.poll(() => treeIn(tab)).toEqual(expect.arrayContaining(["All links 4", "Games 2"]));

    await importFile(clew, tab, "private.json", privateExport());
    await expect.poll(() => filesHolding(clew, ADDRESS).join()).toContain("/cache/");
    for (const word of PRIVATE_WORDS) expect(filesHolding(clew, word).join(), word).toContain("/idb/");
    await ask(tab, "catalogue:forget", "zz-private.example");
    expect(filesHolding(clew, ...PRIVATE_WORDS)).toEqual([]);
    await expect.poll(() => treeIn(tab)).toContain("All links 304");

    expect(filesHolding(clew, "other.example")).not.toEqual([]);
    await ask(tab, "catalogue:erase");
    expect(filesHolding(clew, "other.example")).toEqual([]);
  },
);

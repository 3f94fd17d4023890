import { expect, test } from "vitest";
import { RECIPES } from "../../../support/bookmark-outlines.ts";
import { accept, createBookmarks, press, preview, treeIn, undo } from "../../../support/bookmarks-tab.ts";
import { hasFirefox, startFirefox } from "../../../support/firefox.ts";
import { fileLooseBookmarks } from "./filing.ts";

test.skipIf(!hasFirefox)(
  "in Firefox, a click gives the permission, and filing and deleting are undone to the first tree",
  { timeout: 300_000 },
  async ({ onTestFinished }) => {
    const clew = await startFirefox();
    onTestFinished(() => clew.close());
    const tab = await clew.open("bookmarks");
    await clew.press(tab, ".invitation button");
    await tab.waitForSelector(".invitation", { hidden: true });
    const first = await fileLooseBookmarks(tab, {
      toolbarId: "toolbar_____",
      otherId: "unfiled_____",
      oddities: ["-", "place:sort=8 Chess", "javascript:chess() Chess"],
    });
    await undo(tab);
    expect(await treeIn(tab)).toEqual(first);

    await createBookmarks(tab, "unfiled_____", "-", RECIPES[0], "-");
    const withCopy = await treeIn(tab, { hasIds: false });
    await preview(tab, "duplicates");
    await press(tab, ".group li input");
    await accept(tab);
    expect(await treeIn(tab, { hasIds: false })).not.toEqual(withCopy);
    await undo(tab);
    expect(await treeIn(tab, { hasIds: false })).toEqual(withCopy);
  },
);

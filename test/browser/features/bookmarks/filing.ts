import { expect } from "vitest";
import { CHESS, DOGS, LOOSE, RECIPES } from "../../../support/bookmark-outlines.ts";
import { accept, createBookmarks, folderOf, preview, treeIn } from "../../../support/bookmarks-tab.ts";
import { textOf } from "../../../support/views.ts";

/** Fills the toolbar with folders and another root with loose bookmarks, files those, and checks where they went. */
export async function fileLooseBookmarks(tab, { toolbarId, otherId, oddities }) {
  await createBookmarks(tab, toolbarId, ["Mum", ...RECIPES], ["Tuesdays", ...CHESS]);
  await createBookmarks(tab, otherId, LOOSE[0], ...oddities, DOGS[0], LOOSE[2], LOOSE[1], ...DOGS.slice(1));
  const [first, other] = [await treeIn(tab), await folderOf(tab, LOOSE[2])];
  await preview(tab, "file");
  expect(await textOf(tab, ".decision")).toContain("Clew has a folder for 5 of 6 bookmarks.");
  expect(await treeIn(tab)).toEqual(first);
  await accept(tab);
  const folders = await Promise.all([...LOOSE, ...DOGS].map((each) => folderOf(tab, each)));
  expect(folders).toEqual(["Mum", "Tuesdays", other, "Dogs", "Dogs", "Dogs"]);
  return first;
}

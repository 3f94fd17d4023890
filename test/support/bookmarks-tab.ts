import { expect } from "vitest";
import { CHESS, DOGS, LOOSE, RECIPES } from "./bookmark-outlines.ts";
import { nodesOf } from "./fake-bookmarks.ts";
import { textOf } from "./views.ts";

const API = "(globalThis.browser ?? chrome).bookmarks";

/** Creates an outline's bookmarks, through the browser's own API. */
export function createBookmarks(tab, parentId, ...outline) {
  return tab.evaluate(`(async function create(parentId, nodes) {
    for (const { title, url, children } of nodes) {
      const made = await ${API}.create({ parentId, title, url, ...(!url && !children && { type: "separator" }) });
      if (children) await create(made.id, children);
    }
  })("${parentId}", ${JSON.stringify(nodesOf(...outline))})`);
}

/** The whole tree in its order. A restored bookmark has a new id, so ids can be left out. */
export async function treeIn(tab, { hasIds = true } = {}) {
  const plain = ({ id, title, url, children }) => ({
    ...(hasIds && { id }),
    title,
    url,
    children: children?.map(plain),
  });
  return plain(JSON.parse(await tab.evaluate(`${API}.getTree().then(([top]) => JSON.stringify(top))`)));
}

export async function folderOf(tab, bookmark) {
  const { url } = nodesOf(bookmark)[0];
  return tab.evaluate(`${API}.search({ url: "${url}" })
    .then(([{ parentId }]) => ${API}.get(parentId)).then(([{ title }]) => title)`);
}

export async function press(tab, selector) {
  await (await tab.waitForSelector(selector, { visible: true })).evaluate((element) => element.click());
}

export async function preview(tab, task) {
  await press(tab, `form[name=${task}] button`);
  await tab.waitForSelector(".preview");
}

export async function accept(tab) {
  await press(tab, ".preview .primary:enabled");
  await tab.waitForSelector(".preview", { hidden: true });
  await tab.waitForSelector(".undo:not(.warning)");
}

export async function undo(tab) {
  await press(tab, ".undo button");
  await tab.waitForSelector(".undo", { hidden: true });
  await expect.poll(() => textOf(tab, "[role=status]")).toContain("Undone");
}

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

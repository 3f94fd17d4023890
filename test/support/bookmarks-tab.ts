import type { Page } from "puppeteer-core";
import type { BookmarkNode } from "../../lib/catalogue/own-folders/bookmark-tree.ts";
import { nodesOf, type Outline } from "./bookmark-outlines.ts";

const API = "(globalThis.browser ?? chrome).bookmarks";

/** Creates an outline's bookmarks, through the browser's own API. */
export function createBookmarks(tab: Page, parentId: string, ...outline: Outline[]) {
  return tab.evaluate(`(async function create(parentId, nodes) {
    for (const { title, url, children } of nodes) {
      const made = await ${API}.create({ parentId, title, url, ...(!url && !children && { type: "separator" }) });
      if (children) await create(made.id, children);
    }
  })("${parentId}", ${JSON.stringify(nodesOf(...outline))})`);
}

/** The whole tree in its order. A restored bookmark has a new id, so ids can be left out. */
export async function treeIn(tab: Page, { hasIds = true } = {}) {
  const plain = ({ id, title, url, children }: BookmarkNode): object => ({
    ...(hasIds && { id }),
    title,
    url,
    children: children?.map(plain),
  });
  return plain(
    JSON.parse((await tab.evaluate(`${API}.getTree().then(([top]) => JSON.stringify(top))`)) as string),
  );
}

export async function folderOf(tab: Page, bookmark: string) {
  const { url } = nodesOf(bookmark)[0];
  return tab.evaluate(`${API}.search({ url: "${url}" })
    .then(([{ parentId }]) => ${API}.get(parentId)).then(([{ title }]) => title)`);
}

export async function press(tab: Page, selector: string) {
  await (await tab.waitForSelector(selector, { visible: true }))?.evaluate((element) =>
    (element as HTMLElement).click(),
  );
}

export async function preview(tab: Page, task: string) {
  await press(tab, `form[name=${task}] button`);
  await tab.waitForSelector(".preview");
}

export async function accept(tab: Page) {
  await press(tab, ".preview .primary:enabled");
  await tab.waitForSelector(".preview", { hidden: true });
  await tab.waitForSelector(".undo:not(.warning)");
}

export async function undo(tab: Page) {
  await press(tab, ".undo button");
  await tab.waitForSelector(".undo", { hidden: true });
  await tab.waitForSelector("[role=status]::-p-text(Undone)");
}

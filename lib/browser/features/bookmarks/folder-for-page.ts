import { pageKey } from "../../../catalogue/own-folders/duplicates.ts";
import { learnFolders } from "../../../catalogue/own-folders/folder-ranker.ts";
import { gistOf, withLanguages } from "../../../catalogue/own-folders/link-words.ts";
import { ownFoldersIn } from "../../../catalogue/own-folders/proposals.ts";
import { type ClickedTab, pageOfClick } from "../../reading/click.ts";
import { pause } from "../../runtime/pause.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { browserStore } from "./browser-store.ts";
import type { FolderForPage } from "./messages.ts";

/** About this many bookmarks are learned from, the last of each folder, so that the button comes soon. */
const MOST_LEARNED = 1500;
/** Lower than for filing, since the user reads the folder's name before each click. */
const LEAST_TO_OFFER = 0.25;

/** The folder that holds the page, or else the one that suits it, if any does. */
export async function folderForPage(tab: ClickedTab): Promise<FolderForPage | undefined> {
  const tree = await browserStore.read();
  const site = new URL(tab.url).hostname.replace(/^www\./, "");
  const key = pageKey(tab.url);
  const known = tree.bookmarksBelow().find(({ url }) => url.includes(site) && pageKey(url) === key);
  if (known) return { id: known.parentId, names: tree.namesOf(known.parentId), holdsPage: true };

  const folders = ownFoldersIn(tree);
  const share = Math.ceil(MOST_LEARNED / folders.length);
  const samples = folders.map((folder) => ({ ...folder, links: folder.links.slice(-share) }));
  const index = await currentIndex();
  const rank = await learnFolders(index, samples, pause);
  const page = await pageOfClick(tab);
  const [link] = await withLanguages(index, [
    { url: tab.url, title: tab.title, description: page && gistOf(page) },
  ]);
  const [best] = rank(link);
  if (!best || best.confidence < LEAST_TO_OFFER) return undefined;
  return { id: best.folder.id, names: tree.namesOf(best.folder.id), holdsPage: false };
}

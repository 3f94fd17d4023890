import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { DEFAULT_CORPUS, readDevSet } from "../lib/node/eval/dev-sets.ts";
import { accept, createBookmarks, preview, treeIn, undo } from "../test/support/bookmarks-tab.ts";
import { grantBookmarks } from "../test/support/grant-bookmarks.ts";
import { textOf } from "../test/support/views.ts";
import { startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";

// Half of the bookmarks lie in the folders of dev/folders, and half are loose.
// Its links repeat under new addresses, each within its own half.
const { values } = parseArgs({ options: { bookmarks: { type: "string", default: "5000" } } });
const count = Number(values.bookmarks);
const [TOOLBAR, OTHER] = ["1", "2"];
/** Browsers' titles are about this many characters long. */
const TITLE_LENGTH = 70;
const PEER = "peer: the browser creates them";

type Row = Record<"url" | "title" | "description" | "folder", string>;
const rows = await readDevSet<Row>(DEFAULT_CORPUS, "folders");
const links = Array.from({ length: count }, (_, place) => {
  const { url, title, description, folder } = rows[place % (rows.length - (rows.length % 2))];
  return { folder, line: `${url}#${place} ${`${title}: ${description}`.slice(0, TITLE_LENGTH)}` };
});
const [filed, loose] = [0, 1].map((half) => links.filter((_, place) => place % 2 === half));
const folders = [...new Set(filed.map(({ folder }) => folder))].map((name) => [
  name,
  ...filed.filter(({ folder }) => folder === name).map(({ line }) => line),
]);

const times = new Times();
async function time(name: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  times.note(name, performance.now() - start);
}

async function timePreview(tab: Page, task: string, name: string): Promise<void> {
  await time(name, () => preview(tab, task));
  console.log(`${name}: ${times.ratio(name, PEER)} × the peer. ${await textOf(tab, ".decision h2")}`);
}

const clew = await startSettled({ alter: grantBookmarks });
try {
  const tab = await clew.open("bookmarks");
  tab.setDefaultTimeout(0);
  await time(PEER, async () => {
    await createBookmarks(tab, TOOLBAR, ...folders);
    await createBookmarks(tab, OTHER, ...loose.map(({ line }) => line));
  });
  const first = JSON.stringify(await treeIn(tab));
  await timePreview(tab, "file", "preview filing the loose half");
  await time("accept", () => accept(tab));
  await time("undo, with the wait for the browser to save", () => undo(tab));
  if (JSON.stringify(await treeIn(tab)) !== first) throw new Error("Undo did not give the first tree.");

  await createBookmarks(tab, OTHER, ...filed.map(({ line }) => line));
  await tab.select("form[name=arrange] select", OTHER);
  await timePreview(tab, "arrange", `preview arranging ${count}`);
} finally {
  await clew.close();
}
times.print();

import { parseArgs } from "node:util";
import { annotationOf } from "../lib/core/index/annotation.ts";
import { searchCategories } from "../lib/core/search/search.ts";
import { prepareSearch } from "../lib/core/search/words.ts";
import { readable } from "../lib/core/tree/path.ts";
import { loadIndex } from "../lib/node/files/index-folder.ts";
import { startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";

// Types the last two names of categories spread over the tree, a search for each key.
const { values } = parseArgs({
  options: { queries: { type: "string", default: "40" }, "no-browser": { type: "boolean" } },
});
const index = await loadIndex();
const { tree } = index;
const count = Number(values.queries);
const targets = Array.from({ length: count }, (_, place) => Math.floor(((place + 0.5) * tree.size) / count));
const queries = targets.map((each) => readable(tree.pathOf(each).split("/").slice(-2).reverse().join(" ")));
const keystrokes = queries.flatMap((query) => Array.from(query, (_, place) => query.slice(0, place + 1)));

async function timeEach<Item>(items: Item[], work: (item: Item) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) {
    const start = performance.now();
    await work(item);
    times.push(performance.now() - start);
  }
  return times;
}

/** The peer: a plain filter over every path, which knows no keywords, stems or ranking. */
function timeFilter(): Promise<number[]> {
  const paths = Array.from({ length: tree.size }, (_, category) => tree.pathOf(category).toLowerCase());
  return timeEach(keystrokes, (typed) => {
    const words = typed.toLowerCase().split(" ");
    return paths.filter((path) => words.every((word) => path.includes(word)));
  });
}

/** From the input event, through the worker, until the options are in the page. */
async function timeInChromium(): Promise<number[]> {
  const clew = await startSettled();
  try {
    const page = await clew.open("browse");
    await page.waitForSelector(".category-picker[aria-busy=false] input:focus");
    await page.evaluate(`{
      const picker = document.querySelector(".category-picker");
      let answered;
      picker.addEventListener("input", ({ timeStamp }) => {
        globalThis.took = new Promise((resolve) => (answered = () => resolve(performance.now() - timeStamp)));
      }, true);
      new MutationObserver(() => picker.ariaBusy === "false" && answered?.())
        .observe(picker, { attributeFilter: ["aria-busy"] });
    }`);
    const times: number[] = [];
    for (const query of queries) {
      for (const character of query) {
        await page.keyboard.sendCharacter(character);
        times.push((await page.evaluate("took")) as number);
      }
      await page.keyboard.press("Escape");
    }
    return times;
  } finally {
    await clew.close();
  }
}

const times = new Times();
times.note("prepare the names, once", ...(await timeEach([index], prepareSearch)));
times.note("search, each key", ...(await timeEach(keystrokes, (typed) => searchCategories(index, typed))));
times.note("plain filter of paths, each key", ...(await timeFilter()));
times.note(
  "annotate a category",
  ...(await timeEach(targets, (category) => annotationOf(index, category, 30))),
);
if (!values["no-browser"]) times.note("key to options in Chromium", ...(await timeInChromium()));
times.print();
const found = targets.filter((category, place) =>
  searchCategories(index, queries[place]).some(({ path }) => path === tree.pathOf(category)),
);
console.log(`The category that was meant is among the results of ${found.length} of ${count} whole queries.`);

import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { catalogueJson, catalogueOfPages } from "../lib/catalogue/formats/catalogue-json.ts";
import type { GatheredPage } from "../lib/catalogue/links/gathered-page.ts";
import { beliefOf } from "../lib/core/classify/belief.ts";
import { cutPath } from "../lib/core/tree/path.ts";
import { loadIndex } from "../lib/node/files/index-folder.ts";
import { importFile } from "../test/support/catalogue-tab.ts";
import type { ChromiumSession } from "../test/support/chromium.ts";
import { settle, startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";
import { addStopwatch, Stopwatch } from "./support/stopwatch.ts";
import { TODAY_FLAGS, todaysPages } from "./support/today.ts";

// Opening, searching and clicking with a catalogue of `--urls` links. The peer is a second browser with an empty
// catalogue, and the two take turns. The clicked pages are in the full catalogue, so their contexts are blended in.
const { values: flags } = parseArgs({
  options: { ...TODAY_FLAGS, urls: { type: "string", default: "100000" } },
});
const samples = await todaysPages({ ...flags, pages: flags.pages ?? "40" });
const { tree } = await loadIndex();

const LINKS_OF_PAGE = 25;
const OPENINGS = 5;
/** A prime, so that stepping by it visits categories all over the tree. */
const STRIDE = 7919;

/** Half of the pages are the directory's. Each link of the others has a category of its own, 2 to 5 levels deep. */
function* madeUpPages(urls: number): Generator<GatheredPage> {
  const categoryOf = (n: number): string => tree.pathOf(1 + ((n * STRIDE) % (tree.size - 1)));
  for (let first = 0; first < urls; first += LINKS_OF_PAGE) {
    const listedIn = first % 2 === 0 ? categoryOf(first) : undefined;
    const links = Array.from({ length: LINKS_OF_PAGE }, (_, place) => {
      const n = first + place;
      const path = categoryOf(n);
      return {
        url: samples[n]?.url ?? `https://site${n}.example/articles/${n}`,
        contextPath: [
          `Site ${n}`,
          `News, reviews and a history of ${path}, with photographs.`,
          `List ${first}`,
        ],
        belief: beliefOf([
          [path, 0.3],
          [cutPath(path, 2 + (n % 4)), n % 5 === 0 ? 0.1 : 0.4],
          [categoryOf(n + 1), 0.1],
        ]),
        listedIn,
      };
    });
    yield { url: listedIn ? `https://curlie.org/en/${listedIn}` : `https://list${first}.example/`, links };
  }
}

const times = new Times();

/** By the page's own clock, which starts with its navigation. */
async function timeOfFirst(tab: Page, selector: string): Promise<number> {
  const time = await tab.waitForFunction(`document.querySelector("${selector}") && performance.now()`, {
    polling: "mutation",
    timeout: 0,
  });
  return (await time.jsonValue()) as number;
}

async function timeOpening(
  clew: ChromiumSession,
  name: string,
  route: string,
  selector: string,
): Promise<void> {
  const tab = await clew.openFile(`options.html#${route}`);
  times.note(name, await timeOfFirst(tab, selector));
  await tab.close();
}

async function timeSearch(clew: ChromiumSession, name: string, query: string): Promise<void> {
  const tab = await clew.open("catalogue");
  await tab.locator("[type=search]:enabled").click();
  const start = await timeOfFirst(tab, ".link");
  await tab.keyboard.sendCharacter(query);
  await tab.waitForSelector(".summary::-p-text(match)", { timeout: 0 });
  times.note(name, (await timeOfFirst(tab, ".summary")) - start);
  await tab.close();
}

const empty = await startSettled({ alter: addStopwatch });
const full = await startSettled({ alter: addStopwatch });
try {
  const json = [...catalogueJson(catalogueOfPages(madeUpPages(Number(flags.urls))))].join("");
  const tab = await full.open("catalogue");
  tab.setDefaultTimeout(0);
  const start = performance.now();
  const outcome = await importFile(full, tab, "catalogue.json", json);
  const seconds = (performance.now() - start) / 1000;
  console.log(`${outcome} ${Math.round(json.length / 1e6)} MB in ${seconds.toFixed(0)} s.`);
  for (const clew of [empty, full]) {
    await clew.restart();
    await settle(clew);
  }

  for (let turn = 0; turn < OPENINGS; turn++) {
    await timeOpening(empty, "open, empty", "catalogue", ".invitation");
    await timeOpening(full, "open, full", "catalogue", ".link");
    await timeOpening(full, "open unsure links, full", "catalogue/unsure", ".link");
  }
  await timeSearch(full, "search, many matches", "arts");
  await timeSearch(full, "search, one match", `site${Number(flags.urls) - 1}`);
  await timeSearch(full, "search, no match", "nowhere to be found");

  const stopwatches = { empty: await Stopwatch.takeOver(empty), full: await Stopwatch.takeOver(full) };
  for (const sample of samples) {
    for (const [name, stopwatch] of Object.entries(stopwatches)) {
      await stopwatch.show(sample);
      times.note(`click, ${name}`, await stopwatch.timeClick("running"));
    }
  }
  times.print();
  console.log(
    `With the full catalogue, the median click takes ${times.ratio("click, full", "click, empty")} times as long.`,
  );
} finally {
  await Promise.all([empty.close(), full.close()]);
}

import browser from "webextension-polyfill";
import { oddsOf } from "../../../catalogue/links/chances.ts";
import { believeLinks } from "../../../core/theseus/categorise.ts";
import { pause } from "../../runtime/pause.ts";
import { tagger } from "../../runtime/side-scripts.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { nextRoughLinks, replaceRoughLinks } from "../../storage/user/rough-links.ts";

/** The click or the page that woke the worker is done by then. */
const QUIET_MS = 3000;
/** About fifty links, and then a rest, so that the work takes a small part of one core. */
const RUNS_AT_ONCE = 4;
const REST_MS = 250;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Once all is quiet, follows down the tree the links that a long page left at level 2. A later worker takes it up again. */
export function deepenSoon(wait = QUIET_MS): void {
  clearTimeout(timer);
  timer = setTimeout(() => navigator.locks.request("clew-deepen", deepenSome).catch(console.warn), wait);
}

async function deepenSome(): Promise<void> {
  const rough = await nextRoughLinks(RUNS_AT_ONCE);
  if (!rough) return;
  // Work in a database does not keep the worker alive, but a call to the browser does.
  await browser.runtime.getPlatformInfo();
  const index = await currentIndex();
  const options = { nounPhrasesOf: await tagger.load(), readsUrls: true, pause };
  const links = await believeLinks(index, rough.links, options);
  await replaceRoughLinks(
    rough,
    links.map(({ belief }) => oddsOf(index, belief)),
  );
  deepenSoon(REST_MS);
}

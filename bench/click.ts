import { openAsBlob, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { pinToToolbar } from "../scripts/chromium.ts";
import { ChromiumSession } from "../test/support/chromium.ts";
import { loadIndexFile } from "../test/support/index-file.ts";
import { QUIET_FLAGS, startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";
import { extensionMegabytes } from "./support/memory.ts";
import { addStopwatch, Stopwatch } from "./support/stopwatch.ts";
import { TODAY_FLAGS, todaysPages } from "./support/today.ts";

// Clicks with the worker running and stopped, and memory. `--index FILE` loads an index first.
// The peer takes Clew's steps and does no work in them: its popup gets the title from the tab, and back from the worker.
const { values: flags } = parseArgs({ options: { ...TODAY_FLAGS, index: { type: "string" } } });
const samples = await todaysPages(flags);
/** The peer's time hardly depends on the page. */
const PEER_CLICKS = 40;

const PEER_FILES = {
  "background.js": "chrome.runtime.onMessage.addListener((title, _, reply) => reply(title));",
  "read-page.js": "document.title;",
  "popup.html": '<main></main><script type="module" src="/popup.js"></script>',
  "popup.js": `chrome.runtime.sendMessage("");
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const [{ result }] = await chrome.scripting.executeScript({ target: { tabId: tab.id }, files: ["/read-page.js"] });
    const main = document.querySelector("main");
    main.textContent = main.dataset.path = await chrome.runtime.sendMessage(result);
    main.ariaBusy = false;`,
};

function makePeer(folder: string): void {
  for (const [name, text] of Object.entries(PEER_FILES)) writeFileSync(join(folder, name), text);
  addStopwatch(folder);
}

const times = new Times();

/** Clicks on each page, loaded anew for each click, and gives the most memory in use after one. */
async function timeClicks(clew: ChromiumSession, name: string, pages = samples): Promise<number> {
  const stopwatch = await Stopwatch.takeOver(clew);
  let mostMegabytes = 0;
  for (const worker of ["stopped", "running"] as const) {
    for (const sample of pages) {
      await stopwatch.show(sample);
      times.note(`${name}, worker ${worker}`, await stopwatch.timeClick(worker));
      mostMegabytes = Math.max(mostMegabytes, await extensionMegabytes(clew));
    }
  }
  return mostMegabytes;
}

const peer = new ChromiumSession("chrome", { alter: makePeer, flags: QUIET_FLAGS });
await peer.launch();
await peer.installQuietly();
await pinToToolbar(peer.browser, peer.id);
const baseline = await timeClicks(peer, "peer", samples.slice(0, PEER_CLICKS)).finally(() => peer.close());

const clew = await startSettled({ alter: addStopwatch });
try {
  if (flags.index) {
    const outcome = await loadIndexFile(clew, "index.clew", await openAsBlob(flags.index));
    if (!outcome.startsWith("Loaded")) throw new Error(outcome);
  }
  const megabytes = await timeClicks(clew, "Clew");
  times.print();
  console.log(`The extension's process is at most ${Math.round(megabytes - baseline)} MB above the peer's.`);
} finally {
  await clew.close();
}

import { openAsBlob, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Sample } from "../lib/node/eval/dev-sets.ts";
import { pinToToolbar } from "../scripts/chromium.ts";
import { ChromiumSession } from "../test/support/chromium.ts";
import { loadIndexFile } from "../test/support/index-file.ts";
import { startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";
import { extensionMegabytes } from "./support/memory.ts";
import { addStopwatch, Stopwatch } from "./support/stopwatch.ts";
import { TODAY_FLAGS, todaysPages } from "./support/today.ts";

// Clicks with the worker running and stopped, and memory. `--index FILE` loads an index first.
// The peer takes Clew's steps and does no work in them: its popup gets the title from the tab, and back from the worker.
const { values: flags } = parseArgs({ options: { ...TODAY_FLAGS, index: { type: "string" } } });
const [samples, foreignSamples] = [await todaysPages(flags), await todaysPages(flags, "world")];
/** The peer's time depends on the machine's load and hardly on the page, so it takes a turn every few pages. */
const PEER_EVERY = 3;

const WORKER_STATES = ["stopped", "running"] as const;
/** The most that a median click should take, in multiples of the peer's. */
const TARGETS = { stopped: 2.5, running: 1.7 };
/** The same for a page in another language, in multiples of an English page's. */
const FOREIGN_TARGET = 1.3;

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
const mostMegabytes = { Clew: 0, peer: 0 };

/** Gives what loads a page, times a click on it, and notes the memory in use afterwards. */
async function clicker(session: ChromiumSession, name: keyof typeof mostMegabytes) {
  const stopwatch = await Stopwatch.takeOver(session);
  return async (sample: Sample, worker: "running" | "stopped", row: string = name): Promise<void> => {
    await stopwatch.show(sample);
    times.note(`${row}, worker ${worker}`, await stopwatch.timeClick(worker));
    mostMegabytes[name] = Math.max(mostMegabytes[name], await extensionMegabytes(session));
  };
}

const clew = await startSettled({ alter: addStopwatch });
const peer = new ChromiumSession("chrome", { alter: makePeer });
try {
  if (flags.index) {
    const outcome = await loadIndexFile(clew, "index.clew", await openAsBlob(flags.index));
    if (!outcome.startsWith("Loaded")) throw new Error(outcome);
  }
  await peer.launch();
  await peer.installQuietly();
  await pinToToolbar(peer.browser, peer.id);
  const [clickClew, clickPeer] = [await clicker(clew, "Clew"), await clicker(peer, "peer")];
  for (const worker of WORKER_STATES) {
    for (const [place, sample] of samples.entries()) {
      await clickClew(sample, worker);
      await clickClew(foreignSamples[place % foreignSamples.length], worker, "Clew, not English");
      if (place % PEER_EVERY === 0) await clickPeer(sample, worker);
    }
  }
  times.print();
  for (const worker of WORKER_STATES) {
    const ratio = times.ratio(`Clew, worker ${worker}`, `peer, worker ${worker}`);
    console.log(
      `With the worker ${worker}, the median click takes ${ratio} times the peer's. The target is ${TARGETS[worker]}.`,
    );
    const foreign = times.ratio(`Clew, not English, worker ${worker}`, `Clew, worker ${worker}`);
    console.log(
      `One in another language takes ${foreign} times an English one. The target is ${FOREIGN_TARGET}.`,
    );
  }
  const growth = Math.round(mostMegabytes.Clew - mostMegabytes.peer);
  console.log(`The extension's process is at most ${growth} MB above the peer's.`);
} finally {
  await Promise.all([clew.close(), peer.close()]);
}

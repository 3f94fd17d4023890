import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import type { Page } from "../lib/core/pageparse/page.ts";
import { packageRoot } from "../lib/node/files/package-root.ts";
import { beforeWorker } from "../test/support/index-store.ts";
import { startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";
import { show, TODAY_FLAGS, todaysPages, UNTIL_DRAWN } from "./support/today.ts";

// Reading and classifying a page, beside Readability parsing it. As on a click, each runs once in a fresh tab,
// and the worker counts the words. Readability needs a copy of the document, which is made before its clock starts.
const TIMED = `
  const timed = (work) => { const start = performance.now(); return [work(), performance.now() - start]; };`;
const IN_TAB = `${TIMED}
  import { Readability } from "@mozilla/readability";
  import { liveDom } from "./lib/core/pageparse/live-dom.ts";
  import { readText } from "./lib/core/pageparse/read-text.ts";
  globalThis.timeText = () => timed(() => JSON.stringify(readText(liveDom(document))));
  globalThis.timeReadability = () => {
    const copy = document.cloneNode(true);
    return timed(() => new Readability(copy).parse())[1];
  };`;
const COUNTING = `${TIMED}
  import { countWords } from "./lib/core/pageparse/count-words.ts";
  globalThis.timeCounting = (text) => timed(() => countWords(JSON.parse(text)));`;

const { values: flags } = parseArgs({ options: TODAY_FLAGS });
const samples = await todaysPages(flags);

function bundled(contents: string): string {
  const stdin = { contents, resolveDir: packageRoot() };
  return buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles[0].text;
}

/** Notes how long the worker takes from hearing a message to answering it. */
const IN_WORKER = beforeWorker(`
  const listen = chrome.runtime.onMessage.addListener.bind(chrome.runtime.onMessage);
  chrome.runtime.onMessage.addListener = (listener) => listen((message, sender, reply) => {
    const start = performance.now();
    return listener(message, sender, (response) => reply({ ...response, took: performance.now() - start }));
  });`);

/** In the popup: asks for the answer on the page that the worker has read. */
const TIME_CLASSIFYING = `(async () => {
  const send = (type, data) => chrome.runtime.sendMessage({ type, data, timestamp: 0 });
  const { tab } = (await send("popup:tab")).res.summary;
  const start = performance.now();
  const { err, took } = await send("popup:result", tab);
  if (err) throw new Error(err.message);
  return [took, performance.now() - start];
})()`;

const clew = await startSettled({ alter: IN_WORKER });
try {
  const times = new Times();
  const [inTab, counting] = [bundled(IN_TAB), bundled(COUNTING)];
  const worker = await clew.worker();
  await worker.evaluate(counting);
  for (const [place, sample] of samples.entries()) {
    const tab = await show(clew, sample);
    await tab.evaluate(inTab + counting);
    // At rest, so that neither pays for collecting the other's garbage.
    const run = (script: string): Promise<unknown> => tab.evaluate(`${UNTIL_DRAWN}.then(() => ${script})`);
    const timePeer = async (): Promise<void> =>
      times.note("Readability", Number(await run("timeReadability()")));
    // They take turns at going first, which warms the page for the other.
    if (place % 2 === 0) await timePeer();
    const [text, textTime] = (await run("timeText()")) as [string, number];
    if (place % 2 === 1) await timePeer();
    const count = `timeCounting(${JSON.stringify(text)})`;
    const [, countTime] = (await worker.evaluate(count)) as [Page, number];
    times.note("reading", textTime + countTime);
    times.note("its part in the tab", textTime);
    // Code that has not run before is as slow in the tab as in a worker that has just started.
    times.note("reading, counted by fresh code", textTime + Number(await run(`${count}[1]`)));
    const popup = await clew.click(tab);
    const [classifying, withMessage] = (await popup.evaluate(TIME_CLASSIFYING)) as number[];
    times.note("classifying", classifying);
    times.note("with its message", withMessage);
    await popup.close();
    await tab.close();
  }

  times.print();
  console.log(`At the median, reading takes ${times.ratio("reading", "Readability")} of Readability's time.`);
} finally {
  await clew.close();
}

import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Connection } from "puppeteer-core";
import type { Sample } from "../../lib/node/eval/dev-sets.ts";
import type { ChromiumSession } from "../../test/support/chromium.ts";
import { staying, UNTIL_DRAWN } from "./today.ts";

const STOPWATCH = `{
  let shownAt;
  globalThis.done = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector("[data-path]")) shownAt ??= Date.now();
      if (document.querySelector("main[aria-busy=false]")) resolve(shownAt);
    };
    look();
    new MutationObserver(look).observe(document, { childList: true, subtree: true, attributes: true });
  });
}`;

/** For the `alter` option: makes the popup note when the first suggestion is in it. */
export function addStopwatch(folder: string): void {
  writeFileSync(join(folder, "stopwatch.js"), STOPWATCH);
  appendFileSync(join(folder, "popup.html"), '<script src="/stopwatch.js"></script>');
}

/** Long enough for the browser to come to rest after a page, and for a click to be answered. */
const REST_MS = { before: 700, after: 800 };

/**
 * Times clicks in one tab, with no debugger on the tab, the popup or the worker. Puppeteer would hold each new
 * popup and worker until it has set itself up there, so it is let go: its pages and workers are of no use afterwards.
 */
export class Stopwatch {
  static async takeOver(clew: ChromiumSession): Promise<Stopwatch> {
    await (await clew.worker()).client.detach();
    const browser = (await clew.browser.target().createCDPSession()).connection() as Connection;
    await browser.send("Target.setAutoAttach", {
      autoAttach: false,
      waitForDebuggerOnStart: false,
      flatten: true,
    });
    return new Stopwatch(clew, browser);
  }

  private constructor(
    private readonly clew: ChromiumSession,
    private readonly browser: Connection,
  ) {}

  /** Goes to a page, and waits until it is drawn. */
  async show({ url, html = "" }: Sample): Promise<void> {
    this.clew.web.serve(url, staying(html));
    await this.#attachedTo("page", /^(?!chrome-extension:)/, async (tab) => {
      await tab.send("Page.enable");
      const loaded = new Promise((resolve) => tab.once("Page.loadEventFired", resolve));
      await tab.send("Page.navigate", { url });
      await loaded;
      await tab.send("Runtime.evaluate", { expression: UNTIL_DRAWN, awaitPromise: true });
    });
  }

  /** Ends the worker as the browser does when it is idle, unless the browser has done so. Its process ends with it. */
  async stopWorker(): Promise<void> {
    const worker = await this.#findWorker();
    if (worker) await this.browser.send("Target.closeTarget", worker);
  }

  /** From the click until the first suggestion is in the popup. Nothing for a page that is turned away. */
  async timeClick(worker: "running" | "stopped"): Promise<number | undefined> {
    if (worker === "stopped") await this.stopWorker();
    await sleep(REST_MS.before);
    const { targetId } = await this.#find("tab", /^http/);
    const isRunning = (await this.#findWorker()) !== undefined;
    if (isRunning !== (worker === "running")) throw new Error(`The worker is not ${worker}.`);

    const clickedAt = Date.now();
    await this.browser.send("Extensions.triggerAction", { id: this.clew.id, targetId });
    await sleep(REST_MS.after);
    return this.#attachedTo("page", this.#own("popup.html"), async (popup) => {
      // On a busy machine the popup may still be loading. To leave such a click out would flatter the figures.
      const hasStarted = async (): Promise<boolean> =>
        (await popup.send("Runtime.evaluate", { expression: '"done" in globalThis' })).result.value;
      while (!(await hasStarted())) await sleep(REST_MS.after);
      const { result } = await popup.send("Runtime.evaluate", { expression: "done", awaitPromise: true });
      await popup.send("Runtime.evaluate", { expression: "setTimeout(close)" });
      return result.value && result.value - clickedAt;
    });
  }

  #own(file: string): RegExp {
    return new RegExp(`^${this.clew.origin}/${file}`);
  }

  #findWorker() {
    return this.#find("service_worker", this.#own("background.js")).catch(() => undefined);
  }

  async #find(type: string, address: RegExp) {
    const { targetInfos } = await this.browser.send("Target.getTargets", { filter: [{ type }] });
    const found = targetInfos.find(({ url }) => address.test(url));
    if (!found) throw new Error(`The browser has no ${type} at ${address}.`);
    return found;
  }

  async #attachedTo<Result>(
    type: string,
    address: RegExp,
    use: (session: CDPSession) => Promise<Result>,
  ): Promise<Result> {
    const session = await this.browser.createSession(await this.#find(type, address));
    const result = await use(session);
    // A popup may have closed already.
    await session.detach().catch(() => {});
    return result;
  }
}

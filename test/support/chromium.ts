import { once } from "node:events";
import { join } from "node:path";
import type { Page, Target, WebWorker } from "puppeteer-core";
import { clickToolbarButton, launchChromium, settled } from "../../scripts/chromium.ts";
import { Session, type SessionOptions, TIME_LIMIT_MS } from "./session.ts";

/**
 * What a desktop leaves to its graphics card or to an idle core, a small server does on the cores that run the test:
 * it emulates a graphics card, fades the popup in, and starts a spare process after every page.
 */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--wm-window-animations-disabled",
  "--disable-features=SpareRendererForSitePerProcess",
];

export async function startChromium(options: SessionOptions = {}): Promise<ChromiumSession> {
  const session = new ChromiumSession("chrome", options);
  await session.start();
  return session;
}

export class ChromiumSession extends Session {
  id!: string;
  /** The workers of earlier versions, which stay among the targets for a while and never answer. */
  readonly #replaced = new Set<Target>();

  async start(): Promise<void> {
    await this.launch();
    await this.install();
  }

  async launch(): Promise<void> {
    const rules = [...this.loopbackNames.map((name) => `MAP ${name} 127.0.0.1`), "MAP * ~NOTFOUND"];
    this.browser = await launchChromium({
      userDataDir: join(this.folder, "profile"),
      timeout: TIME_LIMIT_MS,
      // Interception does not see the connections that a page's hints open ahead of time.
      args: [`--host-resolver-rules=${rules.join(", ")}`, ...QUIET_FLAGS, ...this.flags],
    });
    await this.web.interceptBrowser(this.browser);
  }

  /** Installs the extension's folder again as a later version, with the browser's tabs left open. */
  async update(): Promise<void> {
    this.#replaced.add(await this.#workerTarget());
    this.editManifest(({ version }) => ({ version: `${Number.parseInt(version, 10) + 1}.0.0` }));
    await this.browser.installExtension(this.extensionFolder);
    await this.#workerTarget();
  }

  async install(): Promise<void> {
    await this.installQuietly();
    // The first-run page takes the focus, which would close a test's popup.
    await this.opened("#welcome");
  }

  /** For an extension that opens no first-run page. */
  async installQuietly(): Promise<void> {
    const browser = await this.browser.target().createCDPSession();
    const request = { path: this.extensionFolder, enableInIncognito: this.allowsPrivate };
    this.id = (await browser.send("Extensions.loadUnpacked", request)).id;
    this.origin = `chrome-extension://${this.id}`;
    await this.#workerTarget();
  }

  /** Starts the browser again with the same profile, after closing it or, with `kill`, after a crash. */
  async restart({ kill = false } = {}): Promise<void> {
    const child = this.browser.process();
    if (kill && child?.pid) await Promise.all([once(child, "exit"), process.kill(-child.pid, "SIGKILL")]);
    else await this.browser.close();
    await this.start();
  }

  /** Clicks the toolbar button, and gives the popup once it has its answer. */
  async click(page: Page): Promise<Page> {
    const popup = await clickToolbarButton(page, this.id);
    popup.setDefaultTimeout(TIME_LIMIT_MS);
    return settled(popup);
  }

  async openFile(file: string): Promise<Page> {
    return this.visit(`${this.origin}/${file}`);
  }

  /** The running worker, in which `evaluate` can use `chrome`. */
  async worker(): Promise<WebWorker> {
    return (await (await this.#workerTarget()).worker()) as WebWorker;
  }

  /** Ends the worker as the browser does when it is idle. The next event starts it again. */
  async stopWorker(): Promise<void> {
    await (await this.worker()).close();
  }

  /** Chooses an item of the right-click menu, which a test cannot open. It grants no `activeTab`. */
  async chooseMenuItem(page: Page, info: { menuItemId: string; [key: string]: unknown }): Promise<void> {
    await page.bringToFront();
    const click = JSON.stringify({ pageUrl: page.url(), frameId: 0, ...info });
    await (await this.worker()).evaluate(`chrome.tabs.query({ active: true, lastFocusedWindow: true })
      .then(([tab]) => chrome.contextMenus.onClicked.dispatch(${click}, tab))`);
  }

  /** Waits for a tab or window that the extension opens. */
  async opened(partOfUrl: string): Promise<Page> {
    const isWanted = (target: Target): boolean => target.url().includes(partOfUrl);
    return (await this.browser.waitForTarget(isWanted, { timeout: TIME_LIMIT_MS })).asPage();
  }

  #workerTarget(): Promise<Target> {
    const isOurs = (target: Target): boolean =>
      !this.#replaced.has(target) && target.url() === `${this.origin}/background.js`;
    return this.browser.waitForTarget(isOurs, { timeout: TIME_LIMIT_MS });
  }
}

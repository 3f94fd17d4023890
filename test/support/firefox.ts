import { join } from "node:path";
import puppeteer, { type Page } from "puppeteer-core";
import { findFirefox } from "../../scripts/find-browser.ts";
import { Session, type SessionOptions, TIME_LIMIT_MS } from "./session.ts";
import type { Content } from "./web.ts";

const ADD_ON_ID = "clew@clew.invalid";
/** Firefox would pick one at random, and a test could not find the extension's pages. */
const UUID = "6f1b1c2e-52a4-4c0b-9d57-0c1e3a7b9e11";

const READ_POPUP = `sendAsyncMessage("popup", content.document.querySelector("main[aria-busy=false]") && JSON.stringify({
  paths: Array.from(content.document.querySelectorAll("[data-path]"), (each) => each.dataset.path),
  text: content.document.body.textContent,
}))`;

const CLICK_AND_READ = `(async () => {
  const { extension } = WebExtensionPolicy.getByID("${ADD_ON_ID}");
  await extension.apiManager.global.browserActionFor(extension).triggerAction(window);
  for (const end = Date.now() + ${TIME_LIMIT_MS}; Date.now() < end; ) {
    const popup = document.querySelector(".webextension-popup-browser");
    const shown = await new Promise((resolve) => {
      setTimeout(resolve, 500);
      popup?.messageManager?.addMessageListener("popup", ({ data }) => data && resolve(data));
      popup?.messageManager?.loadFrameScript("data:,${encodeURIComponent(READ_POPUP)}", false);
    });
    if (!shown) continue;
    popup.closest("panel").hidePopup();
    return shown;
  }
  throw new Error("The popup gave no answer.");
})()`;

const WAIT_FOR_WELCOME = `(async () => {
  for (const end = Date.now() + ${TIME_LIMIT_MS}; gBrowser.currentURI.ref !== "welcome"; ) {
    if (Date.now() > end) throw new Error("The welcome page did not open.");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
})()`;

/** The little of WebDriver BiDi that is used here. */
interface Connection {
  send(
    method: "browsingContext.getTree",
    params: object,
  ): Promise<{ result: { contexts: { context: string }[] } }>;
  send(
    method: "script.evaluate",
    params: object,
  ): Promise<{ result: { result: { value: string }; exceptionDetails?: { text: string } } }>;
}

export const hasFirefox = findFirefox() !== undefined;

export async function startFirefox(options: SessionOptions = {}): Promise<FirefoxSession> {
  const session = new FirefoxSession("firefox", options);
  session.browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    userDataDir: join(session.folder, "profile"),
    timeout: TIME_LIMIT_MS,
    defaultViewport: null,
    args: ["--remote-allow-system-access"],
    extraPrefsFirefox: {
      "extensions.webextensions.uuids": JSON.stringify({ [ADD_ON_ID]: UUID }),
      // A test cannot answer a prompt. A request that comes straight from a click is then granted.
      "extensions.webextOptionalPermissionPrompts": false,
      "network.dns.disabled": true,
      "network.dns.localDomains": options.loopbackNames?.join(",") ?? "",
    },
  });
  await session.install();
  return session;
}

export class FirefoxSession extends Session {
  override origin = `moz-extension://${UUID}`;

  async install(): Promise<void> {
    await this.browser.installExtension(this.extensionFolder);
    // The first-run page takes the focus, which would put a test's tab in the background.
    await this.#inBrowserWindow(WAIT_FOR_WELCOME);
  }

  override async visit(url: string, content?: Content): Promise<Page> {
    if (content !== undefined) this.web.serve(url, content);
    const page = await this.newTab();
    await this.web.interceptTab(page);
    await page.goto(url);
    return page;
  }

  /** Clicks the toolbar button, and tells what the popup shows once it has its answer. */
  async click(page: Page): Promise<{ paths: string[]; text: string }> {
    await page.bringToFront();
    return JSON.parse(await this.#inBrowserWindow(CLICK_AND_READ));
  }

  /** Clicks an element of a tab so that Firefox takes the click for the user's, which it does not with Puppeteer's. */
  async press(page: Page, selector: string): Promise<void> {
    await page.waitForSelector(selector);
    await page.bringToFront();
    const script = `{
      const input = content.windowUtils.setHandlingUserInput(true);
      content.document.querySelector(${JSON.stringify(selector)}).click();
      input.destruct();
    }`;
    const address = JSON.stringify(`data:,${encodeURIComponent(script)}`);
    await this.#inBrowserWindow(`gBrowser.selectedBrowser.messageManager.loadFrameScript(${address}, false)`);
  }

  /** Puppeteer sees neither Firefox's toolbar nor its popups, but the window that holds them can be scripted. */
  async #inBrowserWindow(expression: string): Promise<string> {
    const { connection } = this.browser as unknown as { connection: Connection };
    const tree = await connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
    const target = { context: tree.result.contexts[0].context };
    const { result } = await connection.send("script.evaluate", { expression, target, awaitPromise: true });
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
    return result.result.value;
  }

  async openFile(file: string): Promise<Page> {
    const page = await this.newTab();
    // Firefox never reports that an extension's page has loaded, so the page itself is asked.
    await page.goto(`${this.origin}/${file}`, { timeout: 1000 }).catch(() => {});
    await page.waitForFunction(
      () => location.protocol === "moz-extension:" && document.readyState === "complete",
    );
    return page;
  }
}

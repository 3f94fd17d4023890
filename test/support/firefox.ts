import { join } from "node:path";
import puppeteer, { type Page } from "puppeteer-core";
import { findFirefox } from "../../scripts/find-browser.ts";
import { Session, type SessionOptions, TIME_LIMIT_MS } from "./session.ts";

const ADD_ON_ID = "clew@clew.invalid";
/** Firefox would pick one at random, and a test could not find the extension's pages. */
const UUID = "6f1b1c2e-52a4-4c0b-9d57-0c1e3a7b9e11";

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
      "network.dns.disabled": true,
    },
  });
  await session.browser.installExtension(session.extensionFolder);
  return session;
}

export class FirefoxSession extends Session {
  override origin = `moz-extension://${UUID}`;

  override async visit(...what: Parameters<Session["visit"]>): Promise<Page> {
    const [url, content] = what;
    if (content !== undefined) this.web.serve(url, content);
    const page = await this.newTab();
    await this.web.interceptTab(page);
    await page.goto(url);
    return page;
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

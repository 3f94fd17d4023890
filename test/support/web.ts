import type { Browser, Page } from "puppeteer-core";

export interface Served {
  body?: string | Uint8Array;
  status?: number;
  contentType?: string;
  headers?: Record<string, string>;
}

/** HTML, a whole response, or a function that gives one, perhaps late or never. */
export type Content = string | Served | (() => Promise<string | Served>);

const BROWSERS_OWN = /favicon|\.(google|googleapis|gstatic|gvt1)\.com\//;

/** All of the web that a test's browser can reach. Every other request is aborted. */
export class Web {
  /** Every request that was made, served or not. */
  readonly requests: { url: string; method: string; headers: Record<string, string> }[] = [];
  readonly #contents = new Map<string, Content>();
  readonly #ownPorts = new Set<string>();

  /** The addresses that were asked for, but for those that Chromium asks for by itself. */
  get asked(): string[] {
    return this.requests.map(({ url }) => url).filter((url) => !BROWSERS_OWN.test(url));
  }

  serve(url: string, content: Content): void {
    this.#contents.set(withoutFragment(url), content);
  }

  /** Lets Chromium's requests to this port go out, to a server of the test's own on the loopback address. */
  letThrough(port: number): void {
    this.#ownPorts.add(`${port}`);
  }

  /** Covers all of Chromium: tabs that the extension opens, its pages and its worker. */
  async interceptBrowser(browser: Browser): Promise<void> {
    const session = await browser.target().createCDPSession();
    session.on("Fetch.requestPaused", async ({ requestId, request }) => {
      if (this.#ownPorts.has(new URL(request.url).port)) {
        return session.send("Fetch.continueRequest", { requestId }).catch(ignoreClosedTab);
      }
      const response = await this.#respond(request.url, request.method, request.headers);
      const reply = response
        ? session.send("Fetch.fulfillRequest", {
            requestId,
            responseCode: response.status,
            responseHeaders: Object.entries(response.headers).map(([name, value]) => ({ name, value })),
            body: response.body.toString("base64"),
          })
        : session.send("Fetch.failRequest", { requestId, errorReason: "NameNotResolved" });
      await reply.catch(ignoreClosedTab);
    });
    await session.send("Fetch.enable", { patterns: [{ urlPattern: "http*" }] });
  }

  /** Firefox is intercepted tab by tab. */
  async interceptTab(page: Page): Promise<void> {
    await page.setRequestInterception(true);
    page.on("request", async (request) => {
      const response = await this.#respond(request.url(), request.method(), request.headers());
      await (response ? request.respond(response) : request.abort()).catch(ignoreClosedTab);
    });
  }

  async #respond(url: string, method: string, sentHeaders: Record<string, string>) {
    this.requests.push({ url, method, headers: sentHeaders });
    const content = this.#contents.get(withoutFragment(url));
    if (content === undefined) return undefined;
    const given = typeof content === "function" ? await content() : content;
    const served: Served = typeof given === "string" ? { body: given } : given;
    const { body = "", status = 200, contentType = "text/html; charset=utf-8", headers } = served;
    return { status, body: Buffer.from(body), headers: { "content-type": contentType, ...headers } };
  }
}

const withoutFragment = (url: string): string => new URL(url).href.split("#")[0];
const ignoreClosedTab = (): void => {};

import browser from "webextension-polyfill";
import { isDirectoryUrl } from "../../../../odp/site/hosts.ts";

/** Shows a button that names the host. Its click calls `request`, and settles the result. */
export type AskForClick = (host: string, request: () => Promise<boolean>) => Promise<boolean>;

/**
 * The permissions that a download takes, a host at a time, and gives back. Those that Clew had already are not among
 * them. Gathering and reading ask for patterns that start with `*://`, so what they take meanwhile stays too.
 */
export class PermissionLoan {
  readonly #askForClick: AskForClick;
  readonly #taken: string[] = [];

  constructor(askForClick: AskForClick) {
    this.#askForClick = askForClick;
    addEventListener("pagehide", this.giveBack);
  }

  async cover({ href, protocol, hostname }: URL): Promise<void> {
    const origins = [`${protocol}//${hostname}/*`];
    if (await browser.permissions.contains({ origins })) return;
    // Chrome lets a click ask for a few seconds. Firefox refuses after any wait, and needs another click.
    const request = (): Promise<boolean> => browser.permissions.request({ origins });
    if (!(await request().catch(() => this.#askForClick(hostname, request)))) {
      throw new Error(`Clew was not given permission to download from ${hostname}.`);
    }
    this.#taken.push(...origins);
    // Chrome calls a host with a content script "required", and takes it back only under a wider pattern.
    if (isDirectoryUrl(href)) this.#taken.push(`${protocol}//*.${hostname}/*`);
  }

  readonly giveBack = async (): Promise<void> => {
    removeEventListener("pagehide", this.giveBack);
    const removals = this.#taken.splice(0).map((origin) => browser.permissions.remove({ origins: [origin] }));
    await Promise.allSettled(removals);
  };
}

import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "puppeteer-core";
import { builtExtension } from "../../scripts/build.ts";
import { type Content, Web } from "./web.ts";

export interface SessionOptions {
  /** Match patterns to grant in a copy of the manifest, since a test cannot answer a permission prompt. */
  grant?: string[];
  /** Changes the copy of the extension before it is installed. */
  alter?: (folder: string) => void;
  /** More of Chromium's command line. */
  flags?: string[];
  /** Names that lead to the loopback address. No other name resolves. */
  loopbackNames?: string[];
  /** Lets the extension run in Chromium's private windows. */
  allowsPrivate?: boolean;
}

/** Generous, for a busy machine. */
export const TIME_LIMIT_MS = 60_000;

/** A browser with the built extension in it, a profile of its own, and no web but `web`. */
export abstract class Session {
  browser!: Browser;
  /** The extension's address: "chrome-extension://…". */
  origin!: string;
  readonly web = new Web();
  /** Removed on closing, so tests can keep their files here too. */
  readonly folder = mkdtempSync(join(tmpdir(), "clew-"));
  readonly extensionFolder = join(this.folder, "extension");

  protected readonly flags: string[];
  protected readonly allowsPrivate: boolean;
  protected readonly loopbackNames: string[];

  constructor(
    target: "chrome" | "firefox",
    { grant = [], alter, flags = [], allowsPrivate = false, loopbackNames = [] }: SessionOptions,
  ) {
    this.flags = flags;
    this.loopbackNames = loopbackNames;
    this.allowsPrivate = allowsPrivate;
    cpSync(builtExtension(target), this.extensionFolder, { recursive: true });
    this.editManifest((manifest) => ({ host_permissions: [...(manifest.host_permissions ?? []), ...grant] }));
    alter?.(this.extensionFolder);
  }

  editManifest(changesTo: (manifest: { version: string; host_permissions?: string[] }) => object): void {
    const file = join(this.extensionFolder, "manifest.json");
    const manifest = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(file, JSON.stringify({ ...manifest, ...changesTo(manifest) }));
  }

  /** Opens a URL in a new tab, first serving `content` under it if that is given. */
  async visit(url: string, content?: Content): Promise<Page> {
    if (content !== undefined) this.web.serve(url, content);
    const page = await this.newTab();
    await page.goto(url);
    return page;
  }

  /** Opens a tab of the extension's own page, such as "browse/Arts". */
  async open(route = ""): Promise<Page> {
    const page = await this.openFile(`options.html#${route}`);
    await page.waitForSelector("main");
    return page;
  }

  /** Opens any of the extension's pages in a tab. */
  abstract openFile(file: string): Promise<Page>;

  async newTab(): Promise<Page> {
    const page = await this.browser.newPage();
    page.setDefaultTimeout(TIME_LIMIT_MS);
    return page;
  }

  async close(): Promise<void> {
    await this.browser.close();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

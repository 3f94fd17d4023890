import browser from "webextension-polyfill";
import { MANIFEST_FILE, parseManifest, sectionFile } from "../index/manifest.ts";
import type { IndexFiles } from "../index/open-index.ts";

/** The shipped index, as it lies in the extension's package. */
export async function packagedIndex(): Promise<IndexFiles> {
  const open = (file: string): Promise<Response> => fetch(browser.runtime.getURL(`index/${file}`));
  return {
    manifest: parseManifest(await (await open(MANIFEST_FILE)).text()),
    read: async (section) => new Uint8Array(await (await open(sectionFile(section))).arrayBuffer()),
  };
}

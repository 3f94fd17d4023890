import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import preact from "@preact/preset-vite";
import { defineConfig } from "wxt";
import { NOUNS_FILE } from "./lib/browser/features/index/builder/protocol.ts";
import { wordNetNouns } from "./lib/node/build/wordnet-nouns.ts";
import { DIRECTORY_PATTERNS } from "./lib/odp/site/hosts.ts";
import { helpPages } from "./scripts/help-pages.ts";
import { inlinePopupStyle } from "./scripts/inline-popup-style.ts";
import { gatherLibraryLicences } from "./scripts/library-licences.ts";
import { tableFiles } from "./scripts/table-files.ts";

/** WXT copies only `public/`, but the command reads the same index and model from `assets/`. */
const COPIED_ASSETS = ["index", "model", "icons"];
const ICONS = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/${size}.png`]));

const FIREFOX = {
  // Firefox's default also upgrades requests to https, which would make http-only sites look dead.
  content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
  browser_specific_settings: {
    gecko: {
      id: "clew@clew.invalid",
      strict_min_version: "140.0",
      data_collection_permissions: { required: ["none"] },
    },
  },
};

export default defineConfig({
  manifestVersion: 3,
  imports: false,
  zip: { excludeSources: ["dist/**", "work/**"] },
  vite: () => ({
    plugins: [preact(), gatherLibraryLicences(), tableFiles(), inlinePopupStyle()],
    build: { modulePreload: { polyfill: false } },
  }),
  // docs/privacy.md gives each permission's reason, and a test pins them.
  manifest: ({ browser }) => ({
    name: "Clew",
    icons: ICONS,
    action: { default_icon: ICONS, ...(browser === "firefox" && { default_area: "navbar" }) },
    permissions: ["activeTab", "scripting", "contextMenus", "unlimitedStorage", "webRequest"],
    optional_permissions: ["bookmarks"],
    optional_host_permissions: ["*://*/*"],
    web_accessible_resources: [{ resources: ["assistant-panel.html"], matches: DIRECTORY_PATTERNS }],
    commands: { _execute_action: { suggested_key: { default: "Alt+Shift+L" } } },
    ...(browser === "firefox" ? FIREFOX : { minimum_chrome_version: "123" }),
  }),
  hooks: {
    // Built apart, the popup is one page and one script. Sharing code made fifteen files to load on a click.
    "entrypoints:grouped": (_, groups) => {
      for (const group of groups.filter(Array.isArray)) {
        const place = group.findIndex(({ type }) => type === "popup");
        if (place >= 0) groups.push(group.splice(place, 1));
      }
    },
    "build:publicAssets": async ({ config }, files) => {
      files.push(...helpPages(config.root));
      files.push({ contents: await wordNetNouns(), relativeDest: NOUNS_FILE });
      for (const folder of COPIED_ASSETS) {
        const source = resolve(config.root, "assets", folder);
        for (const name of readdirSync(source)) {
          files.push({ absoluteSrc: resolve(source, name), relativeDest: `${folder}/${name}` });
        }
      }
    },
  },
});

import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { provide } from "../lib/browser/runtime/side-scripts.ts";

// With the HTML parser and the tables of every encoding. Loaded when the user first asks to read a site.
export default defineUnlistedScript(() =>
  provide("site-fetcher", async () => (await import("../lib/browser/reading/fetch-site.ts")).fetchSite),
);

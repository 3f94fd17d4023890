import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { siteFetcher } from "../lib/browser/reading/site-fetcher.ts";

// With the HTML parser and the tables of every encoding. Loaded when the user first asks to read a site.
export default defineUnlistedScript(() =>
  siteFetcher.provide(async () => (await import("../lib/browser/reading/fetch-site.ts")).fetchSite),
);

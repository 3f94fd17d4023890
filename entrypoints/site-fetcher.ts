import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { provide } from "../lib/extension/side-scripts.ts";
import { fetchSite } from "../lib/features/assistant/fetch-site.ts";

// With the HTML parser and the tables of every encoding. Loaded when the user first asks to read a site.
export default defineUnlistedScript(() => provide("site-fetcher", fetchSite));

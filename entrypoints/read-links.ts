import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { inSlices } from "../lib/browser/features/gather/in-slices.ts";
import type { ReaderScope } from "../lib/browser/features/gather/read-tab-links.ts";
import { liveDom } from "../lib/core/pageparse/live-dom.ts";
import { readLinks } from "../lib/odp/site/read-links.ts";

// Injected for "Gather this page's links" and for a link's menu. A file takes no arguments, so it leaves a function.
export default defineUnlistedScript(() => {
  (globalThis as unknown as ReaderScope).clewReadLinks = async (wanted) => {
    const url = location.href;
    return { url, page: await inSlices(readLinks(liveDom(document), url, wanted ?? undefined)) };
  };
});

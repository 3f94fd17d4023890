import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { Reading } from "../lib/extension/read-tab.ts";
import { liveDom } from "../lib/pageparse/live-dom.ts";
import { readPage } from "../lib/pageparse/read-page.ts";

// Injected on a click. It returns one string, which crosses to the extension faster than many small arrays.
export default defineUnlistedScript(() => {
  const reading: Reading = {
    url: location.href,
    contentType: document.contentType,
    isLoading: document.readyState === "loading",
    page: readPage(liveDom(document)),
  };
  return JSON.stringify(reading);
});

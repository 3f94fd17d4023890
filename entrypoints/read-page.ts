import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import type { Reading } from "../lib/browser/reading/read-tab.ts";
import { statusOfPage } from "../lib/browser/reading/status.ts";
import { liveDom } from "../lib/core/pageparse/live-dom.ts";
import type { PageText } from "../lib/core/pageparse/page.ts";
import { readText } from "../lib/core/pageparse/read-text.ts";

// Injected on a click. It returns one string, which crosses to the extension faster than many small arrays.
export default defineUnlistedScript(() => {
  const reading: Reading<PageText> = {
    url: location.href,
    contentType: document.contentType,
    isLoading: document.readyState === "loading",
    page: { ...readText(liveDom(document)), status: statusOfPage() },
  };
  return JSON.stringify(reading);
});

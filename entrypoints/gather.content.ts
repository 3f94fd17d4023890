import { defineContentScript } from "wxt/utils/define-content-script";
import { watchPage } from "../lib/browser/features/gather/watch-page.ts";
import { DIRECTORY_PATTERNS } from "../lib/odp/site/hosts.ts";

// The worker also registers this script for the sites on which the user turns gathering on.
export default defineContentScript({
  matches: DIRECTORY_PATTERNS,
  noScriptStartedPostMessage: true,
  main(ctx) {
    // A page that the browser loads ahead of time has not been visited yet.
    const isPrerendering = "prerendering" in document && document.prerendering;
    if (isPrerendering) ctx.addEventListener(document, "prerenderingchange", () => watchPage(ctx));
    else void watchPage(ctx);
  },
});

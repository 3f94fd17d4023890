import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { readPageEntries } from "../lib/browser/features/queue/page-entries.ts";
import { liveDom } from "../lib/core/pageparse/live-dom.ts";

// Injected by "Check the links on this page".
export default defineUnlistedScript(() => JSON.stringify(readPageEntries(liveDom(document), location.href)));

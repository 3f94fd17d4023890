import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { serveInWorker } from "../lib/browser/features/index/builder/serve.ts";

// The script of the web workers that build an index. No page and no click loads it.
export default defineUnlistedScript(() => serveInWorker());

import { defineContentScript } from "wxt/utils/define-content-script";
import { assistForm } from "../lib/browser/features/assistant/mount.ts";
import { DIRECTORY_PATTERNS } from "../lib/odp/site/hosts.ts";

export default defineContentScript({
  matches: DIRECTORY_PATTERNS,
  runAt: "document_end",
  noScriptStartedPostMessage: true,
  main: assistForm,
});

import { defineContentScript } from "wxt/utils/define-content-script";
import { DIRECTORY_PATTERNS } from "../lib/directory/hosts.ts";
import { assistForm } from "../lib/features/assistant/mount.ts";

export default defineContentScript({
  matches: DIRECTORY_PATTERNS,
  runAt: "document_end",
  noScriptStartedPostMessage: true,
  main: assistForm,
});

import { defineBackground } from "wxt/utils/define-background";
import { IN_WORKER } from "../lib/browser/features/in-worker.ts";
import { keepSideScriptsAtHand } from "../lib/browser/runtime/side-scripts.ts";

// Browsers wake the worker only for listeners that were added in its first turn, so nothing here awaits.
export default defineBackground(() => {
  keepSideScriptsAtHand();
  for (const register of IN_WORKER) register();
});

import { defineBackground } from "wxt/utils/define-background";
import { keepSideScriptsAtHand } from "../lib/browser/runtime/side-scripts.ts";

const features = import.meta.glob<() => void>("../lib/features/*/worker.ts", {
  eager: true,
  import: "default",
});

// Browsers wake the worker only for listeners that were added in its first turn, so nothing here awaits.
export default defineBackground(() => {
  keepSideScriptsAtHand();
  for (const register of Object.values(features)) register();
});

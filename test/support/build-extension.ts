import { builtExtension } from "../../scripts/build.ts";
import { findFirefox } from "../../scripts/find-browser.ts";

/** Vitest runs this before the browser tests, which would otherwise each build into one folder at once. */
export default function buildExtension(): void {
  builtExtension("chrome");
  if (findFirefox()) builtExtension("firefox");
}

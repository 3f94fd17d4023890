import type { TestProject } from "vitest/node";
import { builtExtension } from "../../scripts/build.ts";
import { findFirefox } from "../../scripts/find-browser.ts";

/** Vitest runs this before the browser tests, which would otherwise each build into one folder at once. */
export default function buildExtension({ vitest }: TestProject): void {
  // A file that runs alone builds only what it needs.
  if (vitest.state.getPaths().filter((path) => path.endsWith(".e2e.test.ts")).length === 1) return;
  builtExtension("chrome");
  if (findFirefox()) builtExtension("firefox");
}

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

/** Moves to the checkout and installs its packages if need be. Until then, nothing can load TypeScript. */
export function providePackages() {
  process.chdir(fileURLToPath(new URL("..", import.meta.url)));
  // npm writes this file last, so an interrupted install is done again.
  if (!existsSync("node_modules/.package-lock.json") || !existsSync("node_modules/wxt")) {
    console.error("Installing packages…");
    run("npm ci --include=dev --no-audit --no-fund");
  }
  // The project's tsconfig.json extends this one.
  if (!existsSync(".wxt/tsconfig.json")) run("npx wxt prepare");
}

/** Imports a TypeScript file of this folder. */
export async function importScript(name) {
  (await import("tsx/esm/api")).register();
  return import(`./${name}`);
}

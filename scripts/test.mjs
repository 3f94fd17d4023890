import { spawnSync } from "node:child_process";
import { importScript, providePackages } from "./packages.mjs";

try {
  providePackages();
  await (await importScript("find-browser.ts")).provideChromium();
} catch (error) {
  console.error(`The tests could not be set up. ${error.message}`);
  process.exit(1);
}
const vitest = ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, vitest, { stdio: "inherit" }).status ?? 1;

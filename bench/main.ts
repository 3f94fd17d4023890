import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { packageRoot } from "../lib/node/files/package-root.ts";

// npm run bench [-- NAME… [FLAG…]]: each benchmark is a script of this folder, run in a process of its own.
const FOLDER = join(packageRoot(), "bench");
const known = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".ts") && file !== "main.ts")
  .map((file) => file.slice(0, -".ts".length));

const words = process.argv.slice(2);
const firstFlag = words.findIndex((word) => word.startsWith("-"));
const named = firstFlag < 0 ? words : words.slice(0, firstFlag);
const flags = words.slice(named.length);

if (named.some((name) => !known.includes(name)) || (named.length === 0 && flags.length > 0)) {
  console.error(`Usage: npm run bench [-- NAME… [FLAG…]]\nThe names are: ${known.join(", ")}.`);
  process.exit(1);
}

const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0].model}, ${gigabytes} GB, Node ${process.version}`);
for (const name of named.length > 0 ? named : known) {
  console.log(`\n== ${name}`);
  const script = ["--import=tsx", join(FOLDER, `${name}.ts`), ...flags];
  if (spawnSync(process.execPath, script, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { CLEW } from "./command.ts";

/** Vitest runs this first. Tests start the command many times, and from source each start takes a second more. */
export default async function compileCommand(): Promise<void> {
  rmSync(dirname(CLEW), { recursive: true, force: true });
  await build({
    entryPoints: ["cli/main.ts", "lib/node/build/worker-thread.ts", "lib/node/classify/classify-thread.ts"],
    entryNames: "[name]",
    outdir: dirname(CLEW),
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}

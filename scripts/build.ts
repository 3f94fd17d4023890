import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../lib/node/files/package-root.ts";

const ROOT = packageRoot();
const SOURCE_FOLDERS = ["assets", "docs", "entrypoints", "lib", "scripts"];
const SOURCE_FILES = ["LICENSE", "wxt.config.ts", "package.json", "package-lock.json"];

/** The folder of the built extension. It is built first, unless it is newer than all its sources. */
export function builtExtension(target: "chrome" | "firefox"): string {
  const folder = join(ROOT, ".output", `${target}-mv3`);
  const manifest = join(folder, "manifest.json");
  if (!existsSync(manifest) || statSync(manifest).mtimeMs < lastChange()) {
    execFileSync(process.execPath, ["node_modules/wxt/bin/wxt.mjs", "build", "-b", target], {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: "production" },
      stdio: "pipe",
    });
  }
  return folder;
}

function lastChange(): number {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const sources = [...SOURCE_FILES, ...SOURCE_FOLDERS, ...inFolders];
  return Math.max(...sources.map((source) => statSync(join(ROOT, source)).ctimeMs));
}

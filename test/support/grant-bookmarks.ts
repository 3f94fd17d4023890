import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Makes the permission a required one in a copy of the extension, since nothing can answer Chromium's prompt. */
export function grantBookmarks(folder: string): void {
  const file = join(folder, "manifest.json");
  const { permissions, optional_permissions: optional, ...rest } = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify({ ...rest, permissions: [...permissions, ...optional] }));
}

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtExtension } from "../../scripts/build.ts";

const PERMISSIONS = ["activeTab", "scripting", "contextMenus", "unlimitedStorage", "webRequest"];
const DIRECTORY = ["curlie.org", "dmoz.org", "dmoztools.net", "dmoz-odp.org"].flatMap((host) => [
  `*://${host}/*`,
  `*://www.${host}/*`,
]);

const manifestOf = (target) =>
  JSON.parse(readFileSync(join(builtExtension(target), "manifest.json"), "utf8"));

test.each(["chrome", "firefox"])("the %s manifest asks for these permissions and no others", (target) => {
  const manifest = manifestOf(target);
  expect(manifest.manifest_version).toBe(3);
  expect(manifest.permissions).toEqual(PERMISSIONS);
  expect(manifest.optional_permissions).toEqual(["bookmarks"]);
  expect(manifest.optional_host_permissions).toEqual(["*://*/*"]);
  expect(new Set(manifest.content_scripts.flatMap(({ matches }) => matches))).toEqual(new Set(DIRECTORY));
  expect(manifest.web_accessible_resources).toEqual([
    { resources: ["assistant-panel.html"], matches: DIRECTORY },
  ]);
  for (const key of ["host_permissions", "externally_connectable"]) {
    expect(manifest).not.toHaveProperty(key);
  }
});

test("the add-on linter finds no error in the Firefox build", { timeout: 300_000 }, () => {
  const lint = ["lint", "--source-dir", builtExtension("firefox"), "--output=json", "--no-config-discovery"];
  const { stdout } = spawnSync(process.execPath, ["node_modules/web-ext/bin/web-ext.js", ...lint], {
    env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
  });
  expect(JSON.parse(stdout.toString()).errors).toEqual([]);
});

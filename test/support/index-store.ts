import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ChromiumSession } from "./chromium.ts";

/** Runs a request on the stored sections, and gives its result or a part: `"get(key)", ".size"`. */
export function onSections(session: ChromiumSession, request: string, part = ""): Promise<unknown> {
  return onTable(session, "sections", request, part);
}

export async function onTable(
  session: ChromiumSession,
  table: string,
  request: string,
  part = "",
): Promise<unknown> {
  return (await session.worker()).evaluate(`(async () => {
    const result = (request) => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    if (!(await indexedDB.databases()).some(({ name }) => name === "clew-index")) return [];
    const database = await result(indexedDB.open("clew-index"));
    try {
      return (await result(database.transaction("${table}", "readwrite").objectStore("${table}").${request}))${part};
    } finally {
      database.close();
    }
  })()`);
}

/** The checksums of the sections that are stored, sorted. */
export function storedSections(session: ChromiumSession): Promise<string[]> {
  return onSections(session, "getAllKeys()") as Promise<string[]>;
}

/** The checksums of the packaged sections that are installed, by name: the index's, and the model's word vectors. */
export function packagedSections(session: ChromiumSession): Record<string, string> {
  const sectionsIn = (file: string) =>
    JSON.parse(readFileSync(join(session.extensionFolder, file), "utf8")).sections;
  const sections = {
    ...sectionsIn("index/manifest.json"),
    "word-vectors": sectionsIn("model/model.json")["word-vectors"],
  };
  return Object.fromEntries(Object.keys(sections).map((name) => [name, sections[name].sha256]));
}

/** For the `alter` option: code that the worker runs before its own, to bring about a fault. */
export function beforeWorker(code: string): (folder: string) => void {
  return (folder) => {
    const file = join(folder, "background.js");
    writeFileSync(file, `{${code}}\n${readFileSync(file, "utf8")}`);
  };
}

/** Closes the browser, overwrites every file of its IndexedDB, and starts it again. */
export async function damageDatabases(session: ChromiumSession): Promise<void> {
  await session.browser.close();
  const folder = join(session.folder, "profile/Default/IndexedDB");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  if (files.length === 0) throw new Error(`${folder} has no files.`);
  for (const file of files) writeFileSync(join(file.parentPath, file.name), "rubbish");
  await session.start();
}

import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmdirSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

const CAUSES = new Map([
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "the file has reached the largest size allowed"],
  ["EROFS", "the disk is read-only"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "a file stands where a folder is needed"],
  ["ENOENT", "its folder does not exist"],
]);

/** Says in one line what could not be written, and why. */
export function cannotWrite(place: string, cause: unknown): Error {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return new Error(`Cannot write to ${place}: ${CAUSES.get(code) ?? message}.`, { cause });
}

/** Makes a folder if need be, and tries writing to it, so that long work does not fail at its end. */
export function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
    rmdirSync(mkdtempSync(join(folder, ".clew-trial-")));
  } catch (cause) {
    throw cannotWrite(folder, cause);
  }
}

/** Node's recursive `mkdir` never returns below a folder that takes no entries, such as a deleted one. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another shard's crawl may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
}

/** Writes a file whole or not at all: after a failure or a kill, what it held before is still there. */
export async function replaceFile(file: string, content: string | Iterable<string>): Promise<void> {
  const draft = join(dirname(file), `.clew-draft-${randomUUID()}`);
  try {
    await writeFile(draft, content);
    await rename(draft, file);
  } catch (cause) {
    throw cannotWrite(file, cause);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Category paths such as "Games/Board_Games", without "Top/". The root's path is empty. */

export function depthOf(path: string): number {
  let depth = path === "" ? 0 : 1;
  for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) depth++;
  return depth;
}

/** The first `depth` segments, or the whole path if it is shallower. */
export function cutPath(path: string, depth: number): string {
  let end = -1;
  for (let level = 0; level < depth; level++) {
    end = path.indexOf("/", end + 1);
    if (end < 0) return path;
  }
  return path.slice(0, Math.max(0, end));
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** From the top down, ending with the path itself: "A/B" gives "A", "A/B". */
export function lineageOf(path: string): string[] {
  const lineage: string[] = [];
  for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1))
    lineage.push(path.slice(0, end));
  if (path !== "") lineage.push(path);
  return lineage;
}

/** Whether `path` is `branch` or lies below it. */
export function isWithin(path: string, branch: string): boolean {
  return branch === "" || path === branch || path.startsWith(`${branch}/`);
}

/** In UTF-16 units. */
export const LONGEST_LETTER = 2;

/** A name such as "B" in "Bands_and_Artists/B", which only sorts by alphabet. One Chinese character is a word. */
export function isAlphabetLevel(name: string): boolean {
  return name.length <= LONGEST_LETTER && /^[\p{Lu}\d]$/u.test(name);
}

/** A name or path with spaces for its underscores. */
export function readable(nameOrPath: string): string {
  return nameOrPath.replaceAll("_", " ");
}

/** A path as it stands in a sentence or on a screen: "Games › Board Games". */
export function readablePath(path: string): string {
  return readable(path).replaceAll("/", " › ");
}

/** A path as people type or paste it: with "Top/", outer slashes, or spaces for underscores. */
export function cleanPath(typed: string): string {
  const names = typed
    .normalize("NFC")
    .split("/")
    .map((name) => name.trim().replace(/\s+/g, "_"))
    .filter(Boolean);
  return (names[0] === "Top" ? names.slice(1) : names).join("/");
}

export function holdsAnother(path: string, among: readonly string[]): boolean {
  return among.some((other) => other !== path && isWithin(other, path));
}

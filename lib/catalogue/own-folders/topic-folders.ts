import { cutPath, depthOf, nameOf, parentOf, readable } from "../../core/tree/path.ts";

/** A folder with more bookmarks no longer fits a menu on the screen, and is divided. */
const MOST_IN_FOLDER = 30;
/** The most folders side by side. */
const WIDEST = 16;
const DEEPEST = 3;
/** A folder is named after a narrower topic if that has this share of its bookmarks. */
const NAMING_SHARE = 0.75;

export interface Topical {
  /** A category's path, or "" if none is likely. */
  topic: string;
}

interface Group<Item> {
  path: string;
  items: Item[];
}

/** The folder for each item, as names from the outermost in. An item that joins no folder is left out. */
export function foldersByTopic<Item extends Topical>(items: readonly Item[]): Map<Item, string[]> {
  // Three make a folder among a hundred bookmarks, and nine among five thousand.
  const fewest = Math.max(3, Math.round(Math.sqrt(items.length) / 8));
  const folders = new Map<Item, string[]>();
  function fill(groups: Group<Item>[], outer: string[]): void {
    const names = namesOf(groups.map(({ path }) => path));
    for (const [place, group] of groups.entries()) {
      const path = [...outer, names[place]];
      for (const item of group.items) folders.set(item, path);
      if (group.items.length <= MOST_IN_FOLDER || path.length === DEEPEST) continue;
      fill(groupsBelow(group, fewest), path);
    }
  }
  fill(outermostGroups({ path: "", items: [...items] }, fewest), []);
  return folders;
}

/** "Cooking" and "Gardening" say more than "Home", so the second level is used while it gives few enough folders. */
function outermostGroups<Item extends Topical>(all: Group<Item>, fewest: number): Group<Item>[] {
  const broad = groupsBelow(all, fewest);
  const specific = broad.flatMap((group) => {
    if (depthOf(group.path) > 1 && broad.length > 1) return group;
    const inner = groupsBelow(group, fewest);
    const placed = new Set(inner.flatMap(({ items }) => items));
    const rest = group.items.filter((item) => !placed.has(item));
    return inner.length === 0 || rest.length >= fewest
      ? [...inner, { path: group.path, items: rest }]
      : inner;
  });
  return specific.length <= WIDEST ? specific : broad;
}

/** The largest groups one level down, each under its narrowest fitting topic. */
function groupsBelow<Item extends Topical>(group: Group<Item>, fewest: number): Group<Item>[] {
  return childrenOf(group)
    .filter(({ items }) => items.length >= fewest)
    .slice(0, WIDEST)
    .map(({ path, items }) => ({ path: narrowest({ path, items }, items.length), items }));
}

function narrowest<Item extends Topical>(group: Group<Item>, total: number): string {
  const [largest] = childrenOf(group);
  const isFitting = largest && largest.items.length >= NAMING_SHARE * total;
  return isFitting ? narrowest(largest, total) : group.path;
}

/** Largest first. */
function childrenOf<Item extends Topical>({ path, items }: Group<Item>): Group<Item>[] {
  const byPath = new Map<string, Item[]>();
  for (const item of items) {
    const child = cutPath(item.topic, depthOf(path) + 1);
    if (child !== path && parentOf(child) === path)
      byPath.get(child)?.push(item) ?? byPath.set(child, [item]);
  }
  return [...byPath]
    .map(([path, items]) => ({ path, items }))
    .sort((a, b) => b.items.length - a.items.length);
}

/** Each topic's last name, with the one before it where two would be alike: "Music (Shopping)". */
function namesOf(paths: string[]): string[] {
  return paths.map((path) => {
    const name = nameOf(path);
    const isShared = paths.some((other) => other !== path && nameOf(other) === name);
    return readable(isShared && depthOf(path) > 1 ? `${name} (${nameOf(parentOf(path))})` : name);
  });
}

import type { BookmarkNode } from "../../lib/catalogue/own-folders/bookmark-tree.ts";

/** `[name, …]` is a folder, "-" a separator, and "address title" a bookmark. */
export type Outline = string | Outline[];

/** A node's id is its name or its line. */
export function nodesOf(...outline: Outline[]): BookmarkNode[] {
  return outline.map((item) => {
    if (Array.isArray(item))
      return { id: `${item[0]}`, title: `${item[0]}`, children: nodesOf(...item.slice(1)) };
    if (item === "-") return { id: crypto.randomUUID(), title: "" };
    const [url, ...words] = item.split(" ");
    return { id: item, title: words.join(" "), url: url.includes(":") ? url : `https://${url}/` };
  });
}

export const RECIPES = [
  "loaves.example Sourdough bread recipe for beginners",
  "pots.example Easy tomato soup recipe",
  "ovens.example How to bake a chocolate cake",
];
export const CHESS = [
  "knights.example Chess openings: the Queen's Gambit explained",
  "rooks.example Chess endgame puzzles and checkmate tactics",
  "pawns.example Grandmaster chess games, annotated",
];
export const DOGS = [
  "paws.example Dog breeds: choosing a puppy",
  "leads.example Puppy training and dog obedience",
  "kennels.example Dog grooming tips for terrier and spaniel owners",
];
/** One for the recipes, one for chess, and one for neither. */
export const LOOSE = [
  "tarts.example Lemon tart recipe with baked pastry",
  "bishops.example The Sicilian Defence in chess",
  "lenders.example Compare mortgage interest rates",
];

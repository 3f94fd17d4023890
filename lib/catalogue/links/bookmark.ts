import * as v from "valibot";
import { TimeSchema, UrlSchema } from "./fields.ts";

/** Where something stood in the file that it came from, so that an export can put it back. */
const OriginSchema = v.object({
  /** When the file was saved, and how many items came before this one. */
  order: v.tuple([v.number(), v.number()]),
  /**
   * Tells namesakes apart. It has a number for each enclosing folder and one for the item: [0, 1] is the second
   * bookmark of this address in the first folder of that name. It is left out if all are 0.
   */
  copies: v.optional(v.array(v.number())),
  /** What a browser wrote beside it and Clew has no use for, such as an icon, a keyword or the toolbar's mark. */
  attributes: v.optional(v.record(v.string(), v.string())),
});

const ItemSchema = v.object({
  title: v.string(),
  description: v.optional(v.string()),
  /** Outermost first. */
  folders: v.array(v.string()),
  tags: v.array(v.string()),
  addedAt: v.optional(TimeSchema),
  origin: v.optional(OriginSchema),
});

export const BookmarkSchema = v.object({ url: UrlSchema, ...ItemSchema.entries });

export const ExtraSchema = v.variant("kind", [
  v.object({ kind: v.literal("bookmark"), url: v.string(), ...ItemSchema.entries }),
  v.object({ kind: v.picklist(["folder", "separator"]), ...ItemSchema.entries }),
]);

export type Origin = v.InferOutput<typeof OriginSchema>;
export type Bookmark = v.InferOutput<typeof BookmarkSchema>;
/**
 * What a file of bookmarks holds besides web pages: folders, separators, bookmarklets, and addresses such as
 * `file:` and `about:`. Clew only stores these and writes them out again.
 */
export type Extra = v.InferOutput<typeof ExtraSchema>;
export type BookmarkItem = Bookmark | Extra;

/** The same for an item in any export of one collection, and different for any two items of one file. */
export function identityOf(item: BookmarkItem): string {
  const name = "url" in item ? item.url : [item.kind, item.title];
  return JSON.stringify([item.folders, name, item.origin?.copies]);
}

/**
 * Joins the copies of one item that came in different files. A copy only fills gaps, so a bare list of addresses
 * takes nothing away, and copies with different titles or notes stay apart.
 */
export function joinCopies<Item extends BookmarkItem>(items: Item[]): Item[] {
  if (items.length < 2) return items;
  const joined: Item[] = [];
  const placesByIdentity = new Map<string, number[]>();
  for (const item of items) {
    const identity = identityOf(item);
    const places = placesByIdentity.get(identity) ?? [];
    const place = places.find((each) => agree(joined[each], item));
    if (place === undefined) placesByIdentity.set(identity, [...places, joined.push(item) - 1]);
    else joined[place] = join(joined[place], item);
  }
  return joined;
}

function agree(known: BookmarkItem, added: BookmarkItem): boolean {
  const fields = ["title", "description"] as const;
  return fields.every((field) => !known[field] || !added[field] || known[field] === added[field]);
}

function join<Item extends BookmarkItem>(known: Item, added: Item): Item {
  const lengthOf = ({ title, description = "", tags }: Item): number =>
    [title, description, ...tags].join("").length;
  const description = known.description || added.description;
  const dates = [known.addedAt, added.addedAt].filter((date) => date !== undefined);
  const origin = joinOrigins(known.origin, added.origin);
  return {
    // The wordier copy was sorted better, so it gives what was worked out from the words.
    ...(lengthOf(added) < lengthOf(known) ? known : added),
    title: known.title || added.title,
    ...(description && { description }),
    tags: [...new Set([...known.tags, ...added.tags])],
    ...(dates.length > 0 && { addedAt: Math.min(...dates) }),
    ...(origin && { origin }),
  };
}

/** The newer file knows the order that the user has now. */
function joinOrigins(known?: Origin, added?: Origin): Origin | undefined {
  if (!known || !added) return known ?? added;
  const [older, newer] = added.order[0] < known.order[0] ? [added, known] : [known, added];
  return older.attributes ? { ...newer, attributes: { ...older.attributes, ...newer.attributes } } : newer;
}

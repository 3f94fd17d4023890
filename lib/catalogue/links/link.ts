import * as v from "valibot";
import { documentOfKey, urlKey } from "../../core/url/url.ts";
import { BookmarkSchema } from "./bookmark.ts";
import { PathSchema, TimeSchema, UrlSchema } from "./fields.ts";

const ChanceSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** The likeliest part of a belief: a path, the chance of that very category, and of it or below. */
const ChancesSchema = v.array(v.tuple([PathSchema, ChanceSchema, ChanceSchema]));

const OddsSchema = v.object({
  /** The directory's way, in which a text in another language belongs in that language's branch. */
  chances: ChancesSchema,
  /** For such a text: where it would belong if it were in the main language. */
  topics: v.optional(ChancesSchema),
});

const ContextSchema = v.object({
  /** The page on which the link was seen. */
  page: UrlSchema,
  /** Nearest the link first: anchor "Openings", heading "Chess", title "Board games". */
  contextPath: v.array(v.string()),
  ...OddsSchema.entries,
  /** The page's category, if it is a directory page that lists the link. */
  listedIn: v.optional(PathSchema),
  seenAt: TimeSchema,
});

const ChoiceSchema = v.object({
  kind: v.picklist(["kept", "moved"]),
  /** Missing when a page was kept although Clew had no idea where it belongs. */
  category: v.optional(PathSchema),
  madeAt: TimeSchema,
});

export const LinkSchema = v.object({
  /** As it was first seen. Compare links by `urlKey`. */
  url: UrlSchema,
  title: v.optional(v.string(), ""),
  contexts: v.optional(v.array(ContextSchema), []),
  bookmarks: v.optional(v.array(v.object({ ...BookmarkSchema.entries, ...OddsSchema.entries })), []),
  /** Where the user put it, which no evidence overrules. */
  choice: v.optional(ChoiceSchema),
});

/** The corrections feature owns the other fields; they are stored and exported as they are. */
export const CorrectionSchema = v.looseObject({ key: v.string(), path: PathSchema, madeAt: TimeSchema });

export type Chances = v.InferOutput<typeof ChancesSchema>;
export type Odds = v.InferOutput<typeof OddsSchema>;
export type Context = v.InferOutput<typeof ContextSchema>;
export type Choice = v.InferOutput<typeof ChoiceSchema>;
/** All that the catalogue knows of one URL. Its category follows from this: see `placeLink`. */
export type Link = v.InferOutput<typeof LinkSchema>;

export interface Correction {
  /** The `urlKey` of the corrected page, or any other unique text if it has no URL. */
  key: string;
  path: string;
  madeAt: number;
  url?: unknown;
}

/** Version 1 of the database and the export left a route out of the key. */
export function withCurrentKey(correction: Correction): Correction {
  const key = typeof correction.url === "string" ? urlKey(correction.url) : undefined;
  return key && documentOfKey(key) === correction.key ? { ...correction, key } : correction;
}

/** Whether the user kept, moved or bookmarked the link. Such a link is never dropped to make room. */
export function isHeld({ choice, bookmarks }: Link): boolean {
  return choice !== undefined || bookmarks.length > 0;
}

/** Whether filing by topic and by language may put the link in different places. */
export function hasTopics({ contexts, bookmarks }: Link): boolean {
  return [...contexts, ...bookmarks].some(({ topics }) => topics);
}

/** A file may give just an address and a title. That is a bookmark of the user's, or nothing would hold the link. */
export function bookmarkedIfBare(link: Link): Link {
  if (link.contexts.length > 0 || isHeld(link)) return link;
  return { ...link, bookmarks: [{ url: link.url, title: link.title, folders: [], tags: [], chances: [] }] };
}

import * as v from "valibot";
import { parseWebUrl } from "../text/url.ts";

/** Longer addresses carry data, not a place. Real ones stay below 2,000 characters. */
export const LONGEST_URL = 8192;
/** The deepest category of the directory has 15 levels and about 200 characters. */
const LONGEST_PATH = 1000;
/** The last millisecond of the year 9999. */
export const LATEST_TIME = 253_402_300_799_999;

/** Whether an address may enter the catalogue: http, https or ftp, with or without its scheme. */
export function isStorable(url: string): boolean {
  return url.length <= LONGEST_URL && parseWebUrl(url) !== undefined;
}

export const UrlSchema = v.pipe(v.string(), v.check(isStorable, "not a web address"));
export const PathSchema = v.pipe(
  v.string(),
  v.maxLength(LONGEST_PATH),
  v.regex(/^[^/]+(?:\/[^/]+)*$/, "not a category path"),
);
/** Milliseconds since 1970. */
const TimeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));

const ChanceSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** The likeliest part of a belief: a path, the chance of that very category, and of it or below. */
const ChancesSchema = v.array(v.tuple([PathSchema, ChanceSchema, ChanceSchema]));

const ContextSchema = v.object({
  /** The page on which the link was seen. */
  page: UrlSchema,
  /** Nearest the link first: anchor "Openings", heading "Chess", title "Board games". */
  contextPath: v.array(v.string()),
  chances: ChancesSchema,
  /** The page's category, if it is a directory page that lists the link. */
  listedIn: v.optional(PathSchema),
  seenAt: TimeSchema,
});

const BookmarkSchema = v.object({
  url: UrlSchema,
  title: v.string(),
  description: v.optional(v.string()),
  /** Outermost first. */
  folders: v.array(v.string()),
  tags: v.array(v.string()),
  addedAt: v.optional(TimeSchema),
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
  bookmarks: v.optional(v.array(v.object({ ...BookmarkSchema.entries, chances: ChancesSchema })), []),
  /** Where the user put it, which no evidence overrules. */
  choice: v.optional(ChoiceSchema),
});

/** The corrections feature owns the other fields; they are stored and exported as they are. */
export const CorrectionSchema = v.looseObject({ key: v.string(), path: PathSchema, madeAt: TimeSchema });

export type Chances = v.InferOutput<typeof ChancesSchema>;
export type Context = v.InferOutput<typeof ContextSchema>;
export type Bookmark = v.InferOutput<typeof BookmarkSchema>;
export type Choice = v.InferOutput<typeof ChoiceSchema>;
/** All that the catalogue knows of one URL. Its category follows from this: see `placeLink`. */
export type Link = v.InferOutput<typeof LinkSchema>;

export interface Correction {
  /** The `urlKey` of the corrected page, or any other unique text if it has no URL. */
  key: string;
  path: string;
  madeAt: number;
}

/** Whether the user kept, moved or bookmarked the link. Such a link is never dropped to make room. */
export function isHeld({ choice, bookmarks }: Link): boolean {
  return choice !== undefined || bookmarks.length > 0;
}

/** Whether the user holds this very page. The pages of a single-page app share a link, and differ after `#/`. */
export function holdsPage(link: Link, address: string): boolean {
  const routeOf = (url: string): string | undefined => /#[/!].+/.exec(url)?.[0];
  const route = routeOf(address);
  return isHeld(link) && (!route || [link, ...link.bookmarks].some(({ url }) => routeOf(url) === route));
}

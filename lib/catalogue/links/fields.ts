import * as v from "valibot";
import { parseWebUrl } from "../../core/url/url.ts";

/** Longer addresses carry data, not a place. Real ones stay below 2,000 characters. */
const LONGEST_URL = 8192;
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
export const TimeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));

import type { Manifest } from "../../../core/index/manifest.ts";
import { countOf } from "../../../core/text/count.ts";
import { CURLIE_CATEGORIES } from "../../../odp/site/download.ts";

/** A whole download leaves out Adult, and the directory grows and shrinks a little. */
const LEAST_WHOLE_SHARE = 0.9;
const DAY_MS = 86_400_000;
const DAYS_A_MONTH = 30.44;

/** How old and how complete an index is, in two sentences. */
export function indexSummary({ date, categories }: Pick<Manifest, "date" | "categories">, now: Date): string {
  const age = date ? `shows the directory as it was ${whenOf(date, now)}` : "has no date";
  const count = countOf(categories, "category", "categories");
  return `Clew's index ${age}. It has ${count}, ${portionOf(categories)}.`;
}

/** `date` is a year or a day. */
function whenOf(date: string, now: Date): string {
  const time = new Date(date);
  if (Number.isNaN(time.getTime())) return `in ${date}`;
  const ago = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (/^\d{4}$/.test(date)) return `in ${date}, ${ago.format(Number(date) - now.getUTCFullYear(), "year")}`;
  const day = time.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const days = Math.max(0, Math.floor((now.getTime() - time.getTime()) / DAY_MS));
  const months = Math.floor(days / DAYS_A_MONTH);
  if (months < 2) return `on ${day}, ${ago.format(-days, "day")}`;
  return `on ${day}, ${months < 24 ? ago.format(-months, "month") : ago.format(-Math.floor(months / 12), "year")}`;
}

function portionOf(categories: number): string {
  const share = categories / CURLIE_CATEGORIES;
  if (share >= LEAST_WHOLE_SHARE) return "about as many as all of Curlie";
  const percent = share < 0.01 ? "less than 1%" : `about ${Math.round(share * 100)}%`;
  return `${percent} of the number in all of Curlie`;
}

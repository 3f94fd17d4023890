import { type Component, casual } from "chrono-node/en";
import { LATEST_TIME } from "../links/fields.ts";

const YEAR_LAST = /\b(\d\d?)([-/.])(\d\d?)\2(\d{4}),?/;
const UNIX_TIME = /^\d{9,16}(?:\.\d+)?$/;
/** Longer text is no date, and would only take time to search. */
const LONGEST_DATE = 80;
/** As seconds this is the year 5138, and as milliseconds 1973, so the size of a count tells its unit. */
const MOST_SECONDS = 1e11;

/**
 * A date in milliseconds since 1970, from Unix time, "2024-03-05" or "5 March 2024"; in UTC unless it says otherwise.
 * "05/03/2024" gives `undefined`, since it may be March or May.
 */
export function parseTime(text: string): number | undefined {
  const time = UNIX_TIME.test(text) ? timeOfCount(Number(text)) : timeOfDate(text);
  return time >= 0 && time <= LATEST_TIME ? time : undefined;
}

/**
 * A column's dates with the year first, if they show their order: "05/03/2024" is in March beside "23/11/2024",
 * and dots always follow the day. A spreadsheet writes them so when it saves a file again.
 */
export function withYearFirst(dates: string[]): string[] {
  const found = dates.map((date) => YEAR_LAST.exec(date)).filter((match) => match !== null);
  const isDayFirst = found.some(([, first, separator]) => Number(first) > 12 || separator === ".");
  const isMonthFirst = found.some(([, , , second]) => Number(second) > 12);
  if (isDayFirst === isMonthFirst) return dates;
  return dates.map((date) => date.replace(YEAR_LAST, isDayFirst ? "$4-$3-$1" : "$4-$1-$3"));
}

function timeOfCount(count: number): number {
  return Math.round(count < MOST_SECONDS ? count * 1000 : count < MOST_SECONDS * 1000 ? count : count / 1000);
}

/** Chrono finds dates in prose, and guesses freely. Only one that is the whole text and spells its year out counts. */
function timeOfDate(written: string): number {
  if (written.length > LONGEST_DATE || !/\d/.test(written) || YEAR_LAST.test(written)) return Number.NaN;
  const text = forChrono(written);
  const [found] = casual.parse(text, { timezone: 0 });
  if (found?.text !== text || found.end || !text.includes(String(found.start.get("year")))) return Number.NaN;
  const { start } = found;
  if (start.isCertain("hour") && !start.isCertain("day")) return Number.NaN;
  const part = (name: Component, otherwise = 0): number =>
    (start.isCertain(name) ? start.get(name) : null) ?? otherwise;
  // Chrono's own `date()` goes through local time, which lacks an hour each spring.
  const day = Date.UTC(part("year"), part("month") - 1, part("day", 1));
  const minutes = part("hour") * 60 + part("minute") - part("timezoneOffset");
  return day + (minutes * 60 + part("second")) * 1000 + part("millisecond");
}

/** Respells what Chrono would miss or misread. */
function forChrono(text: string): string {
  return (
    text
      .trim()
      .replace(/(?<=\d)T(?=\d)/i, " ")
      .replace(/(?<=\d) ?Z$/i, " UTC")
      // It reads milliseconds only, and takes "5. March" for five o'clock and "1:00 -05:00" for a span of time.
      .replace(/(?<=:\d\d\.)\d+/, (fraction) => fraction.padEnd(3, "0").slice(0, 3))
      .replace(/(?<=^\d\d?)\.(?= )/, "")
      .replace(/(?<=:\d\d(?:\.\d+)?|[AP]M) ?(?=-\d\d(?::?\d\d)?$)/i, " GMT")
      .replace(/(?<=[+-]\d{4}) \(.*\)$/, "")
  );
}

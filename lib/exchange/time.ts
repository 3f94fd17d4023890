import { LATEST_TIME } from "../catalogue/link.ts";

const YEAR_FIRST =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d?:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}),?/;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const NAMED_MONTH = new RegExp(
  `^(?=.*\\b((?:19|20)\\d\\d)\\b)(?=.*?\\b(${MONTHS.join("|")}))(?:.*?(?<![\\d:]|:\\d\\d\\.)(\\d\\d?)(?![\\d:]))?`,
  "i",
);
/** Only after a time of day, since "05-Mar-2024" ends like an offset. */
const ZONE = /\d:\d\d.*(?:Z|GMT|UTC?|[ECMP][SD]T|\s[+-]\d\d|[+-]\d\d:?\d\d)\b/i;
/** As seconds this is the year 5138, and as milliseconds 1973, so the size of a count tells its unit. */
const MOST_SECONDS = 1e11;

/**
 * A date in milliseconds since 1970, from Unix time, "2024-03-05" or "5 March 2024"; in UTC unless it says otherwise.
 * "05/03/2024" gives `undefined`, since it may be March or May.
 */
export function parseTime(text: string): number | undefined {
  const time = text.length > 60 ? Number.NaN : timeOf(text);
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

function timeOf(text: string): number {
  if (/^\d{9,16}(?:\.\d+)?$/.test(text)) {
    const count = Number(text);
    return Math.round(
      count < MOST_SECONDS ? count * 1000 : count < MOST_SECONDS * 1000 ? count : count / 1000,
    );
  }
  const [, year, month, day, clock = "00:00", zone = "Z"] = YEAR_FIRST.exec(text) ?? [];
  if (!year) return timeWithNamedMonth(text);
  if (!isDay(Number(year), Number(month), Number(day))) return Number.NaN;
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const offset = zone.replace(/utc/i, "Z").replace(/^.\d\d$/, "$&:00");
  return Date.parse(`${date}T${clock.replace(/^\d:/, "0$&")}${offset}`);
}

function timeWithNamedMonth(text: string): number {
  const [, year, month, day = "1"] = NAMED_MONTH.exec(text) ?? [];
  if (!year || !isDay(Number(year), MONTHS.indexOf(month.toLowerCase()) + 1, Number(day))) return Number.NaN;
  return Date.parse(ZONE.test(text) ? text : `${text} UTC`);
}

/** `Date` would carry 31 February over into March. */
function isDay(year: number, month: number, day: number): boolean {
  return new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
}

import { quoted } from "../../core/text/quoted.ts";
import type { SourceRow } from "../source.ts";
import type { RowShape } from "./broken-rows.ts";
import { textOfDescription } from "./category-description.ts";
import { BadRow, checkedPath, checkedUrl } from "./records.ts";

// Curlie's tables quote nothing, so a description's tabs and line breaks stand in them as they are.
// Fields are therefore counted from both ends of a row, and the description is what lies between.

const LISTING_FIELDS = 4;
const FIELDS_BEFORE_DESCRIPTION = { listing: 2, category: 3 };

const STARTS_WITH_URL = /^ *(?:[a-z][a-z\d+.-]*:\/\/|www\.|news:|mailto:)[^\t]*\t(?! *\d+\s*$)/i;
const IS_LISTING_OF_HOST = /^[\w.-]+\.[a-z]{2,}(?:\/\S*)?\t[^\t]+\t[^\t]*\t *\d+\s*$/i;
const ENDS_WITH_ID = /\t *\d+\s*$/;

/** A listing is: URL, title, description, category id. It ends at the first id that can be its last field. */
export const LISTING_SHAPE: RowShape = {
  startsRow: (line) => STARTS_WITH_URL.test(line) || IS_LISTING_OF_HOST.test(line),
  linesInRow(lines) {
    let fields = 1;
    for (const [place, line] of lines.entries()) {
      // Before a description has begun, a line with all its fields is a listing of its own, with a bad URL.
      if (place > 0 && fields <= FIELDS_BEFORE_DESCRIPTION.listing && tabsIn(line) === LISTING_FIELDS - 1)
        break;
      fields += tabsIn(line);
      if (fields >= LISTING_FIELDS && ENDS_WITH_ID.test(line)) return place + 1;
    }
    return 1;
  },
};

const STARTS_WITH_ID_AND_PATH = /^ *\d+ *\t\p{Lu}[^\s/]*(?:\/\S*|\t\d*)(?:\t|$)/u;
const HAS_CATEGORY_FIELDS = /^[^\t]*\t[^\t]+\t\d+(?:\t[^\t]*){3}/;
const ENDS_WITH_COORDINATES = /\t(?:\t|(-?\d+(?:\.\d+)?)\t(-?\d+(?:\.\d+)?)) *$/;

/**
 * A category is: id, path, count, description, latitude, longitude. The last two are mostly empty, like the tabs
 * that indent HTML, so it ends at the last line that can be its end.
 */
export const CATEGORY_SHAPE: RowShape = {
  startsRow: (line) => STARTS_WITH_ID_AND_PATH.test(line) || HAS_CATEGORY_FIELDS.test(line),
  linesInRow(lines) {
    const last = lines.findLastIndex((line) => ENDS_WITH_COORDINATES.test(line));
    if (last >= 0) return last + 1;
    // Empty fields at the end may have been trimmed.
    return tabsIn(lines[0]) >= FIELDS_BEFORE_DESCRIPTION.category ? lines.length : 1;
  },
};

function tabsIn(line: string): number {
  return line.split("\t").length - 1;
}

export interface CategoryRecord {
  id: number;
  /** How many listings the table says are in or below it. */
  count: number;
  row: SourceRow;
}

export function parseCategory(line: string): CategoryRecord {
  const [id, path, count, ...rest] = line.split("\t");
  if (path === undefined) throw new BadRow("it has no tabs between its fields");
  if (!isId(id)) throw new BadRow(`${quoted(id)} is not a category id`);
  const row: SourceRow = { category: checkedPath(path) };
  const text = rest.join("\t");
  const [end = "", ...degrees] = ENDS_WITH_COORDINATES.exec(text) ?? [];
  const description = textOfDescription(text.slice(0, text.length - end.length), row.category);
  if (description) row.description = description;
  const [latitude, longitude] = degrees.map(Number);
  // Nothing lies at 0° 0°, which is how databases often say "unknown".
  if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude || longitude)) {
    row.coordinates = { latitude, longitude };
  }
  return { id: Number(id), count: Number(count), row };
}

export function parseListing(line: string, pathOf: (id: number) => string | undefined): SourceRow {
  const fields = line.trimEnd().split("\t");
  if (fields.length < LISTING_FIELDS) {
    throw new BadRow(`it has ${fields.length} of ${LISTING_FIELDS} tab-separated fields`);
  }
  const id = fields[fields.length - 1];
  const category = isId(id) ? pathOf(Number(id)) : undefined;
  if (category === undefined) throw new BadRow(`no category has the id ${quoted(id)}`);
  return {
    category,
    url: checkedUrl(fields[0]),
    title: fields[1],
    description: fields.slice(2, -1).join(" "),
  };
}

function isId(field: string): boolean {
  return /^\s*\d+\s*$/.test(field);
}

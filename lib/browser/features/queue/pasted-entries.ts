import { InputError } from "../../../catalogue/formats/input.ts";
import { readTable, type TableRow } from "../../../catalogue/formats/table.ts";
import type { Draft } from "../../../core/pageparse/page.ts";
import { pathOfTyped } from "../../../odp/site/addresses.ts";
import { type EntryList, withinLimit } from "./entry.ts";
import { readLabelledLines, readStackedLines, tabsForCommas, tabsForDashes } from "./typed-entries.ts";

/** Several times what the most entries take. */
export const MOST_PASTED_CHARACTERS = 10_000_000;

/** Bullets, numbers and code fences, which come along from mail and forums. */
const MARKUP = /^ *(?:[-*•]|\d+[.)]) +|^```.*/;
const TOP_CATEGORY =
  /^(?:Adult|Arts|Business|Computers|Games|Health|Home|Kids_and_Teens|News|Recreation|Reference|Regional|Science|Shopping|Society|Sports|World)(?:\/|$)/;

/**
 * Entries as people paste them: a table, lines of "URL - Title - Description", or a few lines for each entry.
 * `category` is for those that name none.
 */
export function readPastedEntries(pasted: string, category = ""): EntryList {
  if (pasted.length > MOST_PASTED_CHARACTERS) {
    throw new InputError(
      `The list has more than ${MOST_PASTED_CHARACTERS / 1e6} million characters. Split it.`,
    );
  }
  const lines = pasted
    .replace(/^\ufeff/, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/)
    .map((line) => line.replace(MARKUP, ""));
  const { entries, problems } = readLabelledLines(lines) ?? readStackedLines(lines) ?? readRows(lines);
  return withinLimit({
    entries: entries.map((entry) => ({ ...entry, category: pathOfTyped(entry.category || category) })),
    problems,
  });
}

function readRows(lines: string[]): EntryList {
  const { rows, problems } = readTable(lines.join("\n"), {
    retype: (some) => tabsForDashes(tabsForCommas(some)),
  });
  return {
    entries: rows.map(entryOf),
    problems: problems.map(({ line, message }) => `Line ${line}: ${message}.`),
  };
}

/** Without a header, a further cell is the category only if it is one. After a comma it may be more description. */
function entryOf({ url, title, description, category, rest, separator }: TableRow): Draft {
  if (rest.length === 0) return { url, title, description, category };
  const isPunctuation = separator === "," || separator === ";";
  const path = rest.findLast(
    (cell) => TOP_CATEGORY.test(pathOfTyped(cell)) && (!isPunctuation || cell.includes("/")),
  );
  const more = isPunctuation ? rest.filter((cell) => cell && cell !== path) : [];
  return { url, title, description: [description, ...more].join(`${separator} `), category: path ?? "" };
}

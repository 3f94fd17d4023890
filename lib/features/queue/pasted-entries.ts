import { InputError } from "../../exchange/input.ts";
import { readTable } from "../../exchange/table.ts";
import { isAddress } from "../../exchange/table-layout.ts";
import { pathOfTyped } from "../../taxonomy/search.ts";
import { type EntryList, type QueueEntry, withinLimit } from "./entry.ts";

/** Several times what the most entries take. */
export const MOST_PASTED_CHARACTERS = 10_000_000;

const LABEL = /^(url|title|description|category)\s*:\s*/i;
const BULLET = /^ *(?:[-*•]|\d+[.)]) +/gm;
const LINE_END = /\r\n?|\n/;
const SPACED_LINE = /^([^\s,;|]+) +([^\s,;|][^\t]*)$/;
const DASH = /(?:^|\s)[-–—]\s/;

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
  const text = pasted.replace(BULLET, "");
  const { entries, problems } = readBlocks(text) ?? readRows(text);
  return withinLimit({
    entries: entries.map((entry) => ({ ...entry, category: pathOfTyped(entry.category || category) })),
    problems,
  });
}

function readRows(text: string): EntryList {
  const { rows, problems } = readTable(tabsForDashes(text));
  return {
    entries: rows.map(({ url, title, description, category }) => ({ url, title, description, category })),
    problems: problems.map(({ line, message }) => `Line ${line}: ${message}.`),
  };
}

/** Where a space follows most addresses, the commas are the text's own, and a dash ends the title. */
function tabsForDashes(text: string): string {
  const lines = text.split(LINE_END);
  const cells = lines.map(cellsOfSpacedLine);
  const others = lines.filter((line, place) => !cells[place] && /[\t,;|]/.test(line));
  if (cells.filter(Boolean).length <= others.length) return text;
  return lines.map((line, place) => cells[place]?.join("\t") ?? line).join("\n");
}

function cellsOfSpacedLine(line: string): string[] | undefined {
  const [, url = "", rest = ""] = SPACED_LINE.exec(line.trim()) ?? [];
  if (!isAddress(url)) return undefined;
  const [title = "", ...description] = rest.split(DASH).filter((part) => part.trim());
  return [url, title, description.join(" - ")];
}

/** An address on a line of its own, then its title and description, perhaps labelled. */
function readBlocks(text: string): EntryList | undefined {
  const entries: QueueEntry[] = [];
  const problems: string[] = [];
  let isLabelled = false;
  for (const [place, whole] of text.split(LINE_END).entries()) {
    const line = whole.trim();
    const label = LABEL.exec(line)?.[1].toLowerCase() as keyof QueueEntry | undefined;
    const value = line.replace(LABEL, "");
    const entry = entries.at(-1);
    isLabelled ||= label === "url";
    if (value === "" || line.startsWith("#")) continue;
    // A title may look like an address: "Chess.com".
    const isTitle = entry?.title === "" && entry.url.includes("://") && !value.includes("://");
    if (label ? label === "url" : isAddress(value) && !isTitle) {
      entries.push({ url: value, title: "", description: "", category: "" });
    } else if (entry) {
      const field = label ?? (entry.title || entry.description ? "description" : "title");
      entry[field] = `${entry[field]} ${value}`.trim();
    } else problems.push(`Line ${place + 1} comes before the first address.`);
  }
  const described = entries.filter(({ title, description }) => !isAddress(title) && (title || description));
  const isRow = ({ url, title }: QueueEntry): boolean => /[\s|]/.test(url) || /^\S*:\/\//.test(title);
  const areBlocks = isLabelled || (2 * described.length > entries.length && !entries.some(isRow));
  return areBlocks ? { entries, problems } : undefined;
}

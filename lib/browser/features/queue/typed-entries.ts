import { hasScheme, headerOf, isAddress } from "../../../catalogue/formats/table-layout.ts";
import { cellsOfTitleFirstLine, DASH, startsWithAddress } from "../../../catalogue/formats/title-first.ts";
import type { Draft } from "../../../core/pageparse/page.ts";
import type { EntryList } from "./entry.ts";

const LABEL = /^(url|title|description|category)\s*:\s*/i;
const SPACED_LINE = /^([^\s,;|]+) +([^\s,;|][^\t]*)$/;
/** The address, the title, the description with its own commas, and perhaps a path. */
const COMMA_LINE = /^([^\s,]+), ([^,]*), (.*?)(?:, ([A-Z]\w+\/[^\s,]*[^\s,.]))?$/;

type Field = keyof Draft;

/** "URL - Title - Description" as lines of a table. Their commas are the text's own. Other lines stay. */
export function tabsForDashes(lines: string[]): string[] {
  const cells = lines.map(cellsOfSpacedLine);
  const separated = lines.filter(
    (line, place) => !cells[place] && /[\t,;|]/.test(line) && !cellsOfTitleFirstLine(line),
  );
  if (cells.filter(Boolean).length <= separated.length) return lines;
  return lines.map((line, place) => cells[place]?.join("\t") ?? line);
}

function cellsOfSpacedLine(line: string): string[] | undefined {
  const [, url = "", rest = ""] = SPACED_LINE.exec(line.trim()) ?? [];
  if (!url || !startsWithAddress(line.trim())) return undefined;
  const [title = "", ...description] = rest.split(DASH).filter((part) => part.trim());
  return [url, title, description.join(" - ")];
}

/** "URL, Title, Description" as typed, with a space after each comma, as lines of a table. A header or quoted cells mean CSV. */
export function tabsForCommas(lines: string[]): string[] {
  const cells = lines.map((line) => COMMA_LINE.exec(line.trim())?.slice(1));
  const isTyped = (place: number): boolean => isAddress(cells[place]?.[0] ?? "");
  const hasHeader = lines.some((line, place) => !isTyped(place) && headerOf(line.trim().split(/, */)));
  if (hasHeader || lines.some((line) => /\t|, ?"/.test(line)) || !lines.some((_, place) => isTyped(place)))
    return lines;
  // Shorter lines go along, or the table would have two separators.
  return lines.map((line, place) =>
    isTyped(place) ? (cells[place] ?? []).join("\t") : line.replaceAll(", ", "\t"),
  );
}

/** Lines such as "Title: …". The first label that occurs starts each entry. */
export function readLabelledLines(lines: string[]): EntryList | undefined {
  const labels = lines.map((line) => LABEL.exec(line.trim())?.[1].toLowerCase() as Field | undefined);
  if (!labels.includes("url")) return undefined;
  const opening = labels.find(Boolean);
  return gather(
    lines.map((line) => line.trim().replace(LABEL, "")),
    (place) => labels[place] === opening,
    (place) => labels[place] ?? "description",
  );
}

/** An address on a line of its own, then a line of title and any more of description. */
export function readStackedLines(untrimmed: string[]): EntryList | undefined {
  const lines = withAddressesFirst(untrimmed.map((line) => line.trim()));
  // Where addresses have their scheme, "Chess.com" is a title.
  const haveScheme = lines.find(isAddress)?.includes("://");
  const firstWords = lines.map((line) => line.split(/[\s,;|]/, 1)[0]);
  const starts = firstWords.map((word) => isAddress(word) && (!haveScheme || word.includes("://")));
  if (starts.some((isStart, place) => isStart && firstWords[place] !== lines[place])) return undefined;
  const list = gather(
    lines,
    (place) => starts[place],
    (place, { title }) => (starts[place] ? "url" : title ? "description" : "title"),
  );
  // In a plain list of addresses, a stray line is a mistake or an entry of its own, and not a title.
  const titled = list.entries.filter(({ title }) => title && !cellsOfTitleFirstLine(title));
  return 2 * titled.length > list.entries.length ? list : undefined;
}

/** Where blank lines part the entries and each has one address, that may stand below its title or description. */
function withAddressesFirst(lines: string[]): string[] {
  if (lines.some((line) => headerOf([line]))) return lines;
  const blocks: string[][] = [[]];
  for (const line of lines) {
    blocks[blocks.length - 1].push(line);
    if (line === "") blocks.push([]);
  }
  const isWritten = (line: string): boolean => hasScheme(line) && isAddress(line) && !line.includes(" ");
  if (blocks.some((block) => block.some(Boolean) && block.filter(isWritten).length !== 1)) return lines;
  return blocks.flatMap((block) => [...block.filter(isWritten), ...block.filter((line) => !isWritten(line))]);
}

function gather(
  texts: string[],
  startsEntry: (place: number) => boolean,
  fieldAt: (place: number, entry: Draft) => Field,
): EntryList {
  const found: { line: number; entry: Draft }[] = [];
  const problems: string[] = [];
  for (const [place, text] of texts.entries()) {
    if (startsEntry(place))
      found.push({ line: place + 1, entry: { url: "", title: "", description: "", category: "" } });
    if (text === "" || text.startsWith("#")) continue;
    const entry = found.at(-1)?.entry;
    if (entry) {
      const field = fieldAt(place, entry);
      entry[field] += entry[field] ? ` ${text}` : text;
    } else problems.push(`Line ${place + 1} comes before the first entry.`);
  }
  const entries: Draft[] = [];
  for (const { line, entry } of found) {
    if (isAddress(entry.url)) entries.push(entry);
    else problems.push(`Line ${line}: this entry has no web address.`);
  }
  return { entries, problems };
}

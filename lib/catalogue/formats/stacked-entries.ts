import { addressAmong, hasScheme } from "./address.ts";
import { columnsNamed, type Row, type Table } from "./table-model.ts";
import { BULLET, isComment, isWholeAddress, linksOfLine } from "./typed-lines.ts";

const FIELDS = ["url", "title", "description", "category"] as const;
const [URL, TITLE, DESCRIPTION] = FIELDS.keys();
const LABEL = /^(url|title|description|category)\s*:\s*/i;

/** Entries of several lines each, labelled or in the order address, title, description. Other lists give `undefined`. */
export function readStackedEntries(text: string): Table | undefined {
  const lines = text.split("\n").map((line) => line.trim().replace(BULLET, ""));
  const labels = lines.map((line) => LABEL.exec(line)?.[1].toLowerCase());
  const opening = labels.includes("url") ? labels.find(Boolean) : undefined;
  // Where addresses have their scheme, "Chess.com" is a title.
  const haveScheme = hasScheme(lines.find(isWholeAddress) ?? "");
  const isUrl = (line: string): boolean => isWholeAddress(line) && (!haveScheme || hasScheme(line));
  const isWholeEntry = (line: string): boolean =>
    !isUrl(line) && linksOfLine(line).some((cells) => addressAmong(cells, isUrl) >= 0);
  if (!opening && lines.some(isWholeEntry)) return undefined;
  const paragraphs = lines.join("\n").split(/\n{2,}/);
  const areParted = paragraphs.every((each) => !each.trim() || each.split("\n").filter(isUrl).length === 1);

  const rows: Row[] = [];
  for (const [place, line] of lines.entries()) {
    if (!line || isComment(line)) continue;
    const isFirst = opening ? labels[place] === opening : areParted ? !lines[place - 1] : isUrl(line);
    if (isFirst || rows.length === 0) rows.push({ line: place + 1, cells: FIELDS.map(() => "") });
    const { cells } = rows[rows.length - 1];
    let at = FIELDS.indexOf(labels[place] as (typeof FIELDS)[number]);
    if (at < 0) at = opening ? DESCRIPTION : isUrl(line) ? URL : cells[TITLE] ? DESCRIPTION : TITLE;
    cells[at] = `${cells[at]} ${line.replace(LABEL, "")}`.trim();
  }
  // In a plain list of addresses, a stray line is a mistake and not a title.
  const titled = rows.filter(({ cells }) => cells[URL] && cells[TITLE]);
  return opening || 2 * titled.length > rows.length ? { columns: columnsNamed(...FIELDS), rows } : undefined;
}

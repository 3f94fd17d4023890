import { type Block, isList, type Line, textOfLine } from "./outline.ts";

/** Below h1 to h6 rank a line in bold, the term of a definition list, and the lead-in of a list. */
const BOLD_LEVEL = 7;
const TERM_LEVEL = 8;
const LEAD_IN_LEVEL = 9;
/** In characters. A longer line is prose, unless it ends in a colon. */
const LONGEST_LABEL = 80;

/** A line that says what the lines after it are about, up to line `end`. */
export interface Heading {
  text: string;
  level: number;
  line: number;
  end: number;
  /** The heading that this one stands under. */
  parent?: Heading;
  /** The heading that holds again when this one ends. */
  previous?: Heading;
}

/** The heading that holds at line `place`, given the latest one. */
export function headingAt(place: number, latest: Heading | undefined): Heading | undefined {
  let heading = latest;
  while (heading && heading.end <= place) heading = heading.previous;
  return heading;
}

/** The heading that line `place` opens, if it opens one. */
export function headingOf(line: Line, place: number, previous: Heading | undefined): Heading | undefined {
  const level = levelOf(line);
  if (level === undefined) return undefined;
  let parent = previous;
  // A lead-in ends with its list, so one that still holds belongs to a list around this one.
  while (parent && level < LEAD_IN_LEVEL && parent.level >= level && !leadsOver(parent, level)) {
    parent = parent.parent;
  }
  const end = level === LEAD_IN_LEVEL ? (line.leadsInto as Block).end : scopeOf(line, place, level).end;
  return { text: textOfLine(line), level, line: place, end, parent, previous };
}

function leadsOver(heading: Heading, level: number): boolean {
  return heading.level === LEAD_IN_LEVEL && level >= BOLD_LEVEL;
}

export function levelOf(line: Line): number | undefined {
  if (line.headingLevel) return line.headingLevel;
  if (line.block.tag === "dt") return TERM_LEVEL;
  const text = textOfLine(line).trim();
  const isLabel =
    line.anchors.length === 0 && !line.isNavigation && (text.length <= LONGEST_LABEL || text.endsWith(":"));
  if (line.leadsInto && isInSameList(line.block, line.leadsInto)) return LEAD_IN_LEVEL;
  if (isLabel && line.isAllBold && /\p{L}{2}/u.test(text)) return BOLD_LEVEL;
  return isLabel && line.leadsInto && line.block.tag !== "li" ? LEAD_IN_LEVEL : undefined;
}

/** Whether a list is nested under a line's item: inside it, or straight after it, as older pages have it. */
function isInSameList(block: Block, list: Block): boolean {
  const outer = list.parent;
  return outer !== undefined && (outer.tag === "li" || isList(outer)) && block.start >= outer.start;
}

/** The smallest block around a heading with a link to govern. So a card's heading ends with its card. */
function scopeOf(line: Line, place: number, level: number): Block {
  const governs = ({ lastLinked, end }: Block): boolean =>
    lastLinked > place || (lastLinked === place && end > place + 1);
  let block = line.block;
  while (block.parent && (level === 1 || !(governs(block) || block.tag === "section"))) block = block.parent;
  return block;
}

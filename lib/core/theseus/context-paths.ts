import type { Steps } from "../pageparse/steps.ts";
import { textWithoutSecrets } from "../url/secrets.ts";
import { type Heading, headingAt, headingOf, levelOf } from "./headings.ts";
import { contextPathOf, LONGEST_PHRASE, MOST_LINKS, MOST_PHRASES, type PageLink } from "./link.ts";
import { type Anchor, type Block, type Line, textOfLine } from "./outline.ts";

/** How many lines on either side of a link can describe it. */
const DESCRIPTION_REACH = 3;
/** In characters. With more text than this before it, a link stands in prose and is no entry of a list. */
const LONGEST_ENTRY_LABEL = 40;

export interface ContextPaths {
  links: PageLink[];
  entries: number;
  isWhole: boolean;
}

/** Each link's context path. A URL that the page links twice keeps the context that says more. */
export function* contextPathsOf(lines: Line[], title: string): Steps<ContextPaths> {
  const found = new Map<string, { link: PageLink; length: number }>();
  const entries = new Set<string>();
  let heading: Heading | undefined;
  let isWhole = true;

  for (const [place, line] of lines.entries()) {
    heading = headingAt(place, heading);
    const opened = headingOf(line, place, heading);
    const above = opened ? opened.parent : heading;
    heading = opened ?? heading;
    for (const anchor of line.anchors) {
      const { url, title: reference, isLeftOut } = anchor;
      if (isLeftOut) continue;
      if (found.size === MOST_LINKS && !found.has(url)) {
        isWhole = false;
        continue;
      }
      const own = reference ? [reference] : [anchor.text, descriptionOf(lines, place, anchor)];
      const length = own.join("").length + anchor.text.length;
      if (length > (found.get(url)?.length ?? -1)) {
        const texts = [...own, reference ? "" : endOf(line.opening), ...textsOf(above), title];
        const contextPath = contextPathOf(texts.map(textWithoutSecrets));
        found.set(url, { link: { url, contextPath, list: above?.line ?? -1 }, length });
      }
      if (line.opening.length <= LONGEST_ENTRY_LABEL) entries.add(url);
      yield;
    }
    yield;
  }
  return { links: [...found.values()].map(({ link }) => link), entries: entries.size, isWhole };
}

function textsOf(nearest: Heading | undefined): string[] {
  const texts: string[] = [];
  for (let each = nearest; each && texts.length < MOST_PHRASES; each = each.parent) texts.push(each.text);
  return texts;
}

/** The whole words at the end of a text, as many as fit in a phrase. */
function endOf(text: string): string {
  return text.length > LONGEST_PHRASE ? text.slice(-LONGEST_PHRASE).replace(/^\S*/, "") : text;
}

/** The text after a link on its line; else the rest of its row, item or card; else the next line. */
export function descriptionOf(lines: Line[], place: number, anchor: Anchor): string {
  const line = lines[place];
  if (/\p{L}\P{L}+\p{L}/u.test(anchor.after) || anchor !== line.anchors.at(-1)) return anchor.after;
  const isPlain = (each: Line | undefined): each is Line =>
    each !== undefined && each.anchors.length === 0 && !each.isNavigation && levelOf(each) === undefined;

  const item = itemOf(line.block, anchor.url);
  const isAlone = !item || item.end - item.start === 1;
  const end = isAlone ? place + (item?.tag === "li" || item?.tag === "tr" ? 0 : 1) : item.end - 1;
  const start = isAlone ? place : item.start;
  const run = (step: number, last: number): string[] => {
    const texts: string[] = [];
    for (let at = place + step; (last - at) * step >= 0 && isPlain(lines[at]); at += step) {
      if (texts.push(textOfLine(lines[at])) === DESCRIPTION_REACH) break;
    }
    return texts;
  };
  return [anchor.after, ...run(1, end), ...run(-1, start).reverse()].join(" ");
}

/** The largest block that links to nothing but this URL: a list item, a table row, a card. */
export function itemOf(block: Block, url: string): Block | undefined {
  let item: Block | undefined;
  for (let each: Block | undefined = block; each?.onlyUrl === url; each = each.parent) {
    item = each;
    if (item.tag === "li" || item.tag === "tr" || item.tag === "article") break;
  }
  return item;
}

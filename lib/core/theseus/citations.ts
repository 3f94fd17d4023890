import type { Anchor, Block, Line } from "./outline.ts";

/** What a list of references calls the places where a work can be had, or the number that it has there. */
const DATABASE =
  /^\P{L}*(?:doi|cross ?ref|pubmed(?: central| abstract)?|medline|pmc(?: free article)?|pmid|google scholar|scopus|web of science|isi|cas|ads|mathscinet|math|jstor|(?:free|publisher) full[ -]text|view (?:article|at publisher)|archived|webcite(?: cache)?|(?:doi:? ?|https?:\/\/(?:dx\.)?doi\.org\/)?10\.\d{4,}\/\S+|(?:pmc|pmid:? ?)?\d{6,})\P{L}*$/iu;
/** Such a link searches for the work, and is not it. */
const SEARCH = /^https?:\/\/scholar\.google\.[a-z.]+\/scholar/;
const DOI = /^https?:\/\/(?:dx\.)?doi\.org\//;
/** How many blocks may lie between a reference's links and its list item. */
const ITEM_REACH = 4;
/** In characters. With less text than this, an item is only one of a reference's links. */
const SHORTEST_REFERENCE = 20;
/** In lines. A longer item is no single reference. */
const LONGEST_REFERENCE = 12;

/** Leaves one link for each cited work: the one that names it, or else its DOI under the words of the reference. */
export function joinCitations(lines: Line[]): void {
  const done = new Set<Anchor>();
  for (const line of lines) {
    if (!line.anchors.some((anchor) => isDatabaseLink(anchor) && !done.has(anchor))) continue;
    const reference = referenceAround(lines, line);
    const anchors = reference.flatMap((each) => each.anchors).filter((anchor) => !anchor.isLeftOut);
    const copies = anchors.filter((anchor) => isDatabaseLink(anchor) && !done.has(anchor));
    // A paragraph of prose may cite several works, each by its DOI.
    const dois = copies.filter(({ url }) => DOI.test(url));
    const isNamed = anchors.some(
      (anchor) => !isDatabaseLink(anchor) && anchor.text.length >= SHORTEST_REFERENCE,
    );
    const others = copies.filter(({ url }) => !SEARCH.test(url)).slice(0, 1);
    const isOneWork = new Set(dois.map(({ url }) => url)).size <= 1;
    const kept = isOneWork && isNamed ? [] : dois.length > 0 ? dois : others;
    const words = wordsOf(reference);
    for (const anchor of copies) {
      done.add(anchor);
      anchor.isLeftOut = !kept.includes(anchor);
      if (isOneWork && words.length >= SHORTEST_REFERENCE) anchor.title = words;
    }
  }
}

/** A work has a number there, which a link to the database itself lacks. */
function isDatabaseLink({ url, text, isLeftOut }: Anchor): boolean {
  return !isLeftOut && ((DATABASE.test(text) && /\d{4}|webcitation/.test(url)) || SEARCH.test(url));
}

/** The lines of the nearest list item that has a reference's words, or else the line alone. */
function referenceAround(lines: Line[], line: Line): Line[] {
  let block: Block | undefined = line.block;
  for (let step = 0; block && step <= ITEM_REACH; step++, block = block.parent) {
    if (block.end - block.start > LONGEST_REFERENCE) break;
    const item = block.tag === "li" ? lines.slice(block.start, block.end) : [];
    if (wordsOf(item).length >= SHORTEST_REFERENCE) return item;
  }
  return [line];
}

function wordsOf(reference: Line[]): string {
  return reference
    .map(({ opening }) => opening)
    .join(" ")
    .replace(/^[\s\d.[\]^]+/, "")
    .trim();
}

import { LONGEST_PHRASE } from "./link.ts";

/** Blocks nested deeper than this count as part of the one around them, which bounds every climb. */
const DEEPEST_BLOCK = 100;

/** An element that starts a new line. It holds the lines from `start` up to, but not including, `end`. */
export interface Block {
  tag: string;
  parent?: Block;
  start: number;
  end: number;
  /** The last of its lines that has a link, or -1. */
  lastLinked: number;
  /** The URL that all its links lead to; `null` if they lead to several. */
  onlyUrl?: string | null;
}

export interface Anchor {
  url: string;
  text: string;
  /** The text from here to the next link or the end of the line. */
  after: string;
  /** It is not gathered, and keeps its place only so that its words describe no other link. */
  isLeftOut: boolean;
  /** The words of the reference, if its text only names a database. */
  title?: string;
}

/** What a reader sees between two line breaks. */
export interface Line {
  block: Block;
  /** The text before the first link. */
  opening: string;
  anchors: Anchor[];
  /** 1 to 6 inside a heading. */
  headingLevel?: number;
  isAllBold: boolean;
  /** All its words are in links that are left out, as in "Back | Home". */
  isNavigation: boolean;
  /** The list that starts straight after this line. */
  leadsInto?: Block;
}

export const isList = ({ tag }: Block): boolean => tag === "ul" || tag === "ol" || tag === "dl";

export function textOfLine({ opening, anchors }: Line): string {
  return opening + anchors.map(({ text, after }) => text + after).join("");
}

/** A page as lines of text in nested blocks, written in document order. */
export class Outline {
  readonly lines: Line[] = [];
  /** How many bold elements are open. */
  bold = 0;
  /** How many of the links that are left out are open. */
  leftOutLinks = 0;
  headingLevel?: number;
  readonly #open: Block[] = [{ tag: "", start: 0, end: Number.POSITIVE_INFINITY, lastLinked: -1 }];
  #tooDeep = 0;
  #line?: Line;

  openBlock(tag: string): void {
    this.breakLine();
    if (this.#open.length === DEEPEST_BLOCK) {
      this.#tooDeep++;
      return;
    }
    const start = this.lines.length;
    const block = { tag, parent: this.#open.at(-1), start, end: start, lastLinked: -1 };
    if (isList(block) && start > 0) this.lines[start - 1].leadsInto ??= block;
    this.#open.push(block);
  }

  closeBlock(): void {
    this.breakLine();
    if (this.#tooDeep > 0) this.#tooDeep--;
    else (this.#open.pop() as Block).end = this.lines.length;
  }

  breakLine(): void {
    this.#line = undefined;
  }

  addText(written: string): void {
    const text = written.replace(/\s+/g, " ");
    if (!this.#line && text.trim() === "") return;
    const line = this.#currentLine();
    if (/\p{L}/u.test(text)) {
      line.isAllBold &&= this.bold > 0;
      line.isNavigation &&= this.leftOutLinks > 0;
    }
    const anchor = line.anchors.at(-1);
    // Of a long paragraph, only the words near its links are ever read.
    if (!anchor) line.opening = (line.opening + text).slice(-2 * LONGEST_PHRASE);
    else if (anchor.after.length < LONGEST_PHRASE) anchor.after += text.slice(0, LONGEST_PHRASE);
  }

  /** The text of this line, from its last link on. */
  get lastText(): string {
    const anchor = this.#line?.anchors.at(-1);
    return anchor ? anchor.text + anchor.after : (this.#line?.opening ?? "");
  }

  addLink(url: string, text: string, isLeftOut: boolean): Anchor {
    const anchor = { url, text, after: "", isLeftOut };
    this.#currentLine().anchors.push(anchor);
    for (const block of this.#open) {
      block.lastLinked = this.lines.length - 1;
      block.onlyUrl = block.onlyUrl === undefined || block.onlyUrl === url ? url : null;
    }
    return anchor;
  }

  #currentLine(): Line {
    if (!this.#line) {
      const block = this.#open[this.#open.length - 1];
      this.#line = {
        block,
        opening: "",
        anchors: [],
        headingLevel: this.headingLevel,
        isAllBold: true,
        isNavigation: true,
      };
      this.lines.push(this.#line);
    }
    return this.#line;
  }
}

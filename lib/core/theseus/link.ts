import { tidy } from "../text/words.ts";

/** Only the first this many links of a page are read. The largest directory pages have a few hundred. */
export const MOST_LINKS = 5000;
/** In characters. An editor's description of 30 words fits. */
export const LONGEST_PHRASE = 300;
export const MOST_PHRASES = 8;

export interface PageLink {
  url: string;
  /** Nearest the link first: anchor "Openings", heading "Chess", title "Board games". */
  contextPath: string[];
  /** Links with the same value stand in one list, and so tend to share a topic. */
  list?: string | number;
}

/** What Theseus reads of a page. It is plain JSON, so a content script can send it. */
export interface LinkPage {
  title: string;
  /** The page's own category, if it is a page of the directory. Its links are then its listings. */
  category: string | null;
  links: PageLink[];
  /** How many of the links stand as entries of a list, and not in running text. */
  entries: number;
  isNoindex: boolean;
  hasPasswordField: boolean;
  /** The page is past a limit, and only its first part was read. */
  truncated: boolean;
}

const OUTER_PUNCTUATION = /^[\s\-–—:|•·*,;.>»)\]]+(?=\s|$)|[\s\-–—:|•·*,;([]+$/g;

/** Texts as a context path: trimmed, without repeats or wordless ones. The last, the page's title, always stays. */
export function contextPathOf(texts: readonly string[]): string[] {
  const phrases = texts
    .map((text) => tidy(text).slice(0, LONGEST_PHRASE).replace(OUTER_PUNCTUATION, "").trim())
    .filter((phrase) => /\p{L}/u.test(phrase));
  const path = [...new Set(phrases)];
  path.splice(MOST_PHRASES - 1, path.length - MOST_PHRASES);
  return path;
}

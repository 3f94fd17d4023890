/** PageParse's seven tag classes. Nested text takes the class that comes first. */
export const TAG_CLASSES = ["title", "meta", "heading", "subheading", "anchor", "emphasis", "text"] as const;
export type TagClass = (typeof TAG_CLASSES)[number];

/** A word, and how often it occurs in each tag class. */
export type WordCounts = [word: string, counts: number[]];

/**
 * A visible text, its tag class as a place in `TAG_CLASSES`, and whether it is in a menu or footer.
 * The first text of a block or line starts with a line break.
 */
export type Passage = [text: string, tagClass: number, isBoilerplate: boolean];

/** All that Clew keeps of a page. It is plain JSON, so it fits in a message. */
export interface Page {
  title: string;
  description: string;
  /** The site's own name, if the page gives one. */
  siteName: string;
  /** The start of the visible text, menus aside. Here and in the next three, each block has a line of its own. */
  opening: string;
  /** The start of the text that is in no menu and no link. */
  mainText: string;
  /** The first few of its `h1` to `h6`. */
  headings: string;
  /** The end of the visible text, footers included, where postal addresses stand. */
  closing: string;
  /** The `lang` attribute, which may be empty or wrong. */
  declaredLanguage: string;
  /** What the page calls itself in Open Graph and JSON-LD, in lower case: "article", "product". */
  declaredTypes: string[];
  /** The postal addresses and phone numbers that its markup declares. */
  addresses: string[];
  /** It shows a password field outside its menus and sidebars. */
  asksForPassword: boolean;
  /** The HTTP status that it came with, where that is known. */
  status?: number;
  /** Whole words in lower case, stop words included. */
  words: WordCounts[];
  /** The page is past a limit, and only its first part was read. */
  truncated: boolean;
}

/** A page whose words are still to be counted. */
export interface PageText extends Omit<Page, "words" | "opening" | "mainText" | "headings" | "closing"> {
  keywords: string;
  passages: Passage[];
}

/** A listing as an editor or submitter writes it. */
export interface Entry {
  url?: string;
  title?: string;
  description?: string;
}

/** An entry that may also come with its page's plain text. */
export interface EntryWithText extends Entry {
  text?: string;
}

/** An entry as a form or a queue holds it. */
export interface Draft extends Required<Entry> {
  /** The category that it is in or was submitted to, or empty. */
  category: string;
}

/** What the markup and words of a page say that it is. */
export type PageKind =
  "article" | "shop" | "maker" | "television" | "radio" | "newspaper" | "association" | "advice";

/** What the core needs to know of one directory's tree, so that it names no category itself. */
export interface DirectoryRules {
  /** The top category that repeats the topics for each language. */
  languageRoot: string;
  /** Every category whose children are languages, `languageRoot` among them. No walk from above enters one. */
  languageRoots: readonly string[];
  /** The top category that repeats the topics for each place. */
  placeRoot: string;
  /** The branch for sites in a language. The tree's main language and unknown ones have none. */
  branchOfLanguage(language: string): string | undefined;
  /** The language that a category's sites are written in, if it is known. */
  languageOfPath(path: string): string | undefined;
  /** Whether a path has begun to sort its topic by place. */
  sortsByPlace(path: string): boolean;
  /** Whether a path below the place root ends in a place, and not in a topic or a level that groups places. */
  isPlace(path: string): boolean;
  /** What a kind of page adds to the logit of a branch at its fork. */
  biasOfKind(kind: PageKind, branch: string): number;
  /** The path that someone means by what they typed or pasted, which may be a category's address. */
  pathOfTyped(typed: string): string;
}

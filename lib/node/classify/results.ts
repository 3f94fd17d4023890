import { Copies } from "../../catalogue/formats/copies.ts";
import type { LinkText } from "../../catalogue/own-folders/link-words.ts";
import type { OwnFolderSuggestion } from "../../catalogue/own-folders/rank-own-folders.ts";
import type { Finding, Findings } from "./finding.ts";
import type { Item } from "./item.ts";

export type RankFolders = (link: LinkText) => OwnFolderSuggestion[];

/** An item, with all that was found out about it. Only one that has a subject has a finding. */
export interface Result extends Item {
  finding?: Finding;
  /** The number of the first result that is the same page, from 1. */
  copyOf?: number;
  ownFolders?: OwnFolderSuggestion[];
}

/** Adds to each item in turn what depends on the items before it, or on the user's own folders. */
export class ResultMaker {
  readonly #copies = new Copies();
  readonly #rankFolders?: RankFolders;

  constructor(rankFolders?: RankFolders) {
    this.#rankFolders = rankFolders;
  }

  resultOf(item: Item, finding: Findings[number], number: number): Result {
    if (!finding) return item;
    if (finding instanceof Error)
      return { ...item, error: `${item.name}: Clew failed on it: ${finding.message}` };
    const copyOf = this.#firstCopyOf(item, finding, number);
    return { ...item, finding, copyOf, ownFolders: this.#rankFolders?.(linkTextOf(item, finding)) };
  }

  /** Pages are the same if their addresses are, or those that they redirect to, or their words. */
  #firstCopyOf({ subject, site }: Item, { digest }: Finding, number: number): number | undefined {
    // Many sites send all their lost or locked pages to one address.
    const leadsTo = site?.state === "alive" || (site?.state === "moved" && digest) ? site.leadsTo : undefined;
    const firsts = [subject?.url, leadsTo].map((url) =>
      url ? this.#copies.firstOf(url, number) : undefined,
    );
    if (digest) firsts.push(this.#copies.firstOfKey(digest, number));
    const first = Math.min(...firsts.map((each) => each ?? number));
    return first < number ? first : undefined;
  }
}

/** The folders that a bookmark is in now do not count. */
function linkTextOf({ bookmark, subject = {} }: Item, { title, summary }: Finding): LinkText {
  if (bookmark && !subject.html && !subject.text) return bookmark;
  const description = [bookmark?.description, bookmark?.title && title, summary].filter(Boolean).join("\n");
  return { url: subject.url, title: bookmark?.title || title, description, tags: bookmark?.tags };
}

import type { Suggestion } from "../classify/classify.ts";
import type { Index } from "../index/open-index.ts";
import { savedDom } from "../pageparse/saved-dom.ts";
import { finish } from "../pageparse/steps.ts";
import { parseWebUrl } from "../text/url.ts";
import { categoriseLinks } from "./categorise.ts";
import { nounPhrasesOf } from "./noun-phrases.ts";
import { readLinks } from "./read-links.ts";

export interface LinksReport {
  /** The page's own category, if it is a page of the directory. */
  category: string | null;
  links: { url: string; contextPath: string[]; suggestions: Suggestion[] }[];
  /** The page is past a limit, and only its first part was read. */
  truncated?: true;
}

/** A saved page's outgoing links, each classified from its context alone. */
export async function classifyLinks(index: Index, page: { url: string; html: string }): Promise<LinksReport> {
  const base = parseWebUrl(page.url)?.href ?? "";
  const { category, links, truncated } = finish(readLinks(savedDom(page.html), base));
  const categorised = await categoriseLinks(index, links, { category, nounPhrasesOf });
  return {
    category,
    links: categorised.map(({ url, contextPath, suggestions }) => ({ url, contextPath, suggestions })),
    ...(truncated && { truncated }),
  };
}

import type { Suggestion } from "../../core/classify/classify.ts";
import type { Index } from "../../core/index/open-index.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import { finish } from "../../core/pageparse/steps.ts";
import { categoriseLinks } from "../../core/theseus/categorise.ts";
import { nounPhrasesOf } from "../../core/theseus/noun-phrases.ts";
import { parseWebUrl } from "../../core/url/url.ts";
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

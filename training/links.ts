import type { Source } from "../lib/build/source.ts";
import { savedDom } from "../lib/core/pageparse/saved-dom.ts";
import { finish } from "../lib/core/pageparse/steps.ts";
import type { PageLink } from "../lib/core/theseus/link.ts";
import { urlKey } from "../lib/core/url/url.ts";
import { readLinks } from "../lib/odp/site/read-links.ts";
import type { Example } from "./examples.ts";

/** A page's outgoing links, and the categories of those that lead to a listed site, by URL. */
export interface LabelledLinks {
  links: PageLink[];
  truth: Map<string, string[]>;
}

/** Labels the examples' links by the source's listings, as a link's context should tell where its target is listed. */
export async function labelLinks(examples: readonly Example[], source: Source): Promise<LabelledLinks[]> {
  const pages = examples
    .flatMap(({ saved }) => (saved ? finish(readLinks(savedDom(saved.html), saved.url)) : []))
    // A copy of a directory page names its links' category, and is not classified by context.
    .filter(({ category }) => category === null);
  const listed = new Map(pages.flatMap(({ links }) => links.map(({ url }) => [urlKey(url), [] as string[]])));
  for await (const { url, category, isExtra } of source.rows()) {
    const key = url && !isExtra && urlKey(url);
    if (key && !source.excluded?.has(key)) listed.get(key)?.push(category);
  }
  return pages.map(({ links }) => {
    const labels = links.map(({ url }) => [url, listed.get(urlKey(url)) ?? []] as const);
    return { links, truth: new Map(labels.filter(([, categories]) => categories.length > 0)) };
  });
}

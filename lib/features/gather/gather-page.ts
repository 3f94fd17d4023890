import { type GatheredLink, MOST_LINKS_OF_PAGE } from "../../catalogue/gathered-page.ts";
import { isDirectoryUrl } from "../../directory/hosts.ts";
import { loadSideScript } from "../../extension/side-scripts.ts";
import { currentIndex } from "../../store/current-index.ts";
import { storePage } from "../../store/user-pages.ts";
import { believeLinks } from "../../theseus/categorise.ts";
import { withoutSecrets } from "../../theseus/link-target.ts";
import type { Gathered, LinkReading } from "./messages.ts";
import { isPrivateUrl } from "./private-hosts.ts";

/**
 * How many of a page's links are followed down the tree, which costs about five times as much as level 2 alone.
 * Up to 200, all are. Of more, fewer are, so that a longer page takes little longer.
 */
const mostInDepth = (links: number): number => Math.max(40, 240 - Math.ceil(links / 5));

/** Lets a click's message in between batches, so that the popup does not wait for a long page. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Categorises a page's links and stores them in place of its last visit. */
export async function gatherPage({ url, page }: LinkReading): Promise<Gathered> {
  const seenAt = Date.now();
  const index = await currentIndex();
  const all = page.links.filter((link) => !isPrivateUrl(link.url));
  const kept = all.slice(0, MOST_LINKS_OF_PAGE);
  const category = isDirectoryUrl(url) ? page.category : null;
  const links: GatheredLink[] = category
    ? kept.map((link) => ({ ...link, belief: new Map(), listedIn: category }))
    : await believeLinks(index, kept, {
        nounPhrasesOf: await loadSideScript("tagger"),
        mostInDepth: mostInDepth(kept.length),
        pause,
      });
  const ownCategory = category && index.tree.find(category) === undefined ? category : undefined;
  const count = await storePage({ url: withoutSecrets(url) ?? "", links, ownCategory }, seenAt);
  return { count, truncated: kept.length < all.length || page.truncated };
}

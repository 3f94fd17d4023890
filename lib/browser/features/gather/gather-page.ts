import { topicsOf } from "../../../catalogue/links/chances.ts";
import { type GatheredLink, MOST_LINKS_OF_PAGE } from "../../../catalogue/links/gathered-page.ts";
import { believeLinks } from "../../../core/theseus/categorise.ts";
import { runsOf } from "../../../core/theseus/share.ts";
import { isPrivateUrl } from "../../../core/url/private-hosts.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { siteOf } from "../../../core/url/site.ts";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";
import { pause } from "../../runtime/pause.ts";
import { tagger } from "../../runtime/side-scripts.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { storePage } from "../../storage/user/pages.ts";
import { deepenSoon } from "./deepen.ts";
import { readExcluded } from "./exclusions.ts";
import type { Gathered, LinkReading } from "./messages.ts";

/** Following a link down the tree costs as much as placing this many at level 2. */
const COST_OF_DEPTH = 5;
const IN_DEPTH = { most: 200, fewest: 40 };

/** The more links a page has past the most, the fewer are followed down at once, so that it takes little longer. */
function mostInDepth(links: number): number {
  return Math.max(IN_DEPTH.fewest, IN_DEPTH.most - Math.ceil((links - IN_DEPTH.most) / COST_OF_DEPTH));
}

/** Categorises a page's links and stores them in place of its last visit. */
export async function gatherPage({ url, page }: LinkReading): Promise<Gathered> {
  const seenAt = Date.now();
  const index = await currentIndex();
  const all = page.links.filter((link) => !isPrivateUrl(link.url));
  const kept = all.slice(0, MOST_LINKS_OF_PAGE);
  const category = isDirectoryUrl(url) ? page.category : null;
  const inDepth = category ? kept.length : mostInDepth(kept.length);
  const links: GatheredLink[] = category
    ? kept.map((link) => ({ ...link, belief: new Map(), listedIn: category }))
    : (
        await believeLinks(index, kept, {
          nounPhrasesOf: await tagger.load(),
          readsUrls: true,
          mostInDepth: inDepth,
          pause,
        })
      ).map((link) => ({ ...link, ...topicsOf(index, link.belief) }));
  const roughRuns = runsOf(kept)
    .filter((run) => run.some((place) => place >= inDepth))
    .map((run) => run.map((place) => kept[place].url));
  const ownCategory = category && index.tree.find(category) === undefined ? category : undefined;
  // Only now, as the user may have had a site forgotten while the links were categorised.
  const excluded = await readExcluded();
  const isAllowed = (address: string): boolean => !excluded.includes(siteOf(address));
  if (!isAllowed(url)) return { count: 0, truncated: false };
  const allowed = links.filter((link) => isAllowed(link.url));
  const count = await storePage(
    { url: withoutSecrets(url) ?? "", links: allowed, ownCategory, roughRuns },
    seenAt,
  );
  if (roughRuns.length > 0) deepenSoon();
  return { count, truncated: kept.length < all.length || page.truncated };
}

import type { Menus } from "webextension-polyfill";
import { advise, whereListed } from "../../extension/advise.ts";
import { currentIndex } from "../../store/current-index.ts";
import { believeLinks } from "../../theseus/categorise.ts";
import { contextPathOf, type Link } from "../../theseus/link.ts";
import { targetOf } from "../../theseus/link-target.ts";
import { findLinkTo } from "../../theseus/read-links.ts";
import { runsOf } from "../../theseus/share.ts";
import { loadTagger } from "../gather/load-tagger.ts";
import { readTabLinks } from "../gather/read-tab-links.ts";
import type { LinkAdvice } from "./messages.ts";

/** Where a link belongs, going by its context on the page, its address and the user's data. It stores nothing. */
export async function adviseOnLink(click: Menus.OnClickData, tabId?: number): Promise<LinkAdvice> {
  const { linkUrl = "", linkText = "" } = click;
  const url = targetOf(linkUrl, linkUrl);
  if (!url) throw new Error("This link does not lead to a web address that Clew can read.");
  const [index, reading] = await Promise.all([currentIndex(), tabId ? readTabLinks(tabId, url) : undefined]);
  const links = reading?.page.links ?? [];
  const found = findLinkTo(links, url);
  const link = found ?? { url, contextPath: contextPathOf([linkText]) };

  const run = runAround(link, links);
  const category = found && reading?.page.category;
  const options = { category, readsUrls: true, nounPhrasesOf: await loadTagger() };
  const { belief, profile } = (await believeLinks(index, run, options))[run.indexOf(link)];
  const { advice } = await advise({ url, profile, content: belief });
  return { url, contextPath: link.contextPath, advice, listing: await whereListed(url) };
}

/** The link among the neighbours that share their evidence with it. */
function runAround(link: Link, links: Link[]): Link[] {
  const place = links.indexOf(link);
  return (
    runsOf(links)
      .find((run) => run.includes(place))
      ?.map((each) => links[each]) ?? [link]
  );
}

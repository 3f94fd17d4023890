import type { Menus, Tabs } from "webextension-polyfill";
import { advise, whereListed } from "../../answers/answer.ts";
import { loadSideScript } from "../../runtime/side-scripts.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { believeLinks } from "../../../core/theseus/categorise.ts";
import { contextPathOf } from "../../../core/theseus/link.ts";
import { targetOf } from "../../../core/theseus/link-target.ts";
import { findLinkTo } from "../../../odp/site/read-links.ts";
import { withNeighbours } from "../../../core/theseus/share.ts";
import { readTabLinks } from "../gather/read-tab-links.ts";
import type { LinkAdvice } from "./messages.ts";

/** Where a link belongs, going by its context on the page, its address and the user's data. It stores nothing. */
export async function adviseOnLink(click: Menus.OnClickData, tab?: Tabs.Tab): Promise<LinkAdvice> {
  const { linkUrl = "", linkText = "" } = click;
  const url = targetOf(linkUrl, linkUrl);
  if (!url) throw new Error("This link does not lead to a web address that Clew can read.");
  const [index, reading] = await Promise.all([
    currentIndex(),
    tab?.id ? readTabLinks(tab.id, url) : undefined,
  ]);
  const links = reading?.page.links ?? [];
  const found = findLinkTo(links, url);
  const link = found ?? { url, contextPath: contextPathOf([linkText]) };

  const run = withNeighbours([link], links);
  const category = found && reading?.page.category;
  const options = { category, readsUrls: true, nounPhrasesOf: await loadSideScript("tagger") };
  const { belief, profile } = (await believeLinks(index, run, options))[
    run.findIndex((each) => each.url === link.url)
  ];
  const { advice } = await advise({ url, profile, content: belief });
  const listing = await whereListed(url);
  return { url, contextPath: link.contextPath, advice, listing, isPrivate: tab?.incognito };
}

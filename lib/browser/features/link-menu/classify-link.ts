import type { Menus, Tabs } from "webextension-polyfill";
import { believeLinks } from "../../../core/theseus/categorise.ts";
import { contextPathOf } from "../../../core/theseus/link.ts";
import { targetOf } from "../../../core/theseus/link-target.ts";
import { withNeighbours } from "../../../core/theseus/share.ts";
import { findLinkTo } from "../../../odp/site/read-links.ts";
import { classifyWithEvidence, whereListed } from "../../classify/classify.ts";
import { tagger } from "../../runtime/side-scripts.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { readTabLinks } from "../gather/read-tab-links.ts";
import type { LinkResult } from "./messages.ts";

/** Where a link belongs, going by its context on the page, its address and the user's data. It stores nothing. */
export async function classifyLink(click: Menus.OnClickData, tab?: Tabs.Tab): Promise<LinkResult> {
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
  const options = { category, readsUrls: true, nounPhrasesOf: await tagger.load() };
  const { belief, profile } = (await believeLinks(index, run, options))[
    run.findIndex((each) => each.url === link.url)
  ];
  const { result } = await classifyWithEvidence({ url, profile, content: belief });
  const listing = await whereListed(url);
  return { url, contextPath: link.contextPath, result, listing, isPrivate: tab?.incognito };
}

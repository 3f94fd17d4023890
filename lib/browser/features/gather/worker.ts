import browser from "webextension-polyfill";
import { privateKindOf } from "../../../catalogue/links/private-address.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { siteOf } from "../../../core/url/site.ts";
import { parseWebUrl, urlKey } from "../../../core/url/url.ts";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";
import { addEvidenceSource } from "../../classify/classify.ts";
import type { Sender } from "../../runtime/messaging.ts";
import { userDatabase } from "../../storage/user/database.ts";
import { storePage } from "../../storage/user/pages.ts";
import { clearBadge, showBadge } from "./badge.ts";
import { deepenSoon } from "./deepen.ts";
import evidence from "./evidence.ts";
import { excludeSite, isExcluded, readExcluded, readmitSite } from "./exclusions.ts";
import { gatherPage } from "./gather-page.ts";
import { applySwitches, readChosen, readPermitted, resumeInOpenTabs, turnSwitch } from "./keep-switches.ts";
import {
  askSettings,
  askStanding,
  type Gathered,
  gatherTab,
  offerLinks,
  setExcluded,
  setSwitch,
  showOutcome,
  withdrawLinks,
} from "./messages.ts";
import { readTabLinks } from "./read-tab-links.ts";
import { refusalOfPage, refusalOfSecret, refusalOfUrl } from "./refusal.ts";
import { isOnAt } from "./switches.ts";

export default function register(): void {
  addEvidenceSource(evidence);
  deepenSoon();
  // An update clears registered scripts, and a permission can be withdrawn while the browser is closed.
  for (const event of [
    browser.runtime.onInstalled,
    browser.runtime.onStartup,
    browser.permissions.onAdded,
    browser.permissions.onRemoved,
  ]) {
    event.addListener(() => void applySwitches().catch(console.warn));
  }
  browser.runtime.onInstalled.addListener(() => void resumeInOpenTabs().catch(console.warn));
  askSettings.handle(async () => ({
    chosen: await readChosen(),
    permitted: await readPermitted(),
    excluded: await readExcluded(),
  }));
  setExcluded.handle((change) => (change.isExcluded ? excludeSite(change.site) : readmitSite(change.site)));
  setSwitch.handle(({ which, isOn }) => turnSwitch(which, isOn));
  gatherTab.handle(({ tabId }) => gatherOnRequest(tabId));

  askStanding.handle(async (url, sender) => {
    if (!(await mayGather(url, sender))) return "off";
    return (await userDatabase.pages.get(urlKey(withoutSecrets(url) ?? "") ?? "")) ? "known" : "new";
  });
  offerLinks.handle(async (reading, sender) => {
    const isPrivate = !isDirectoryUrl(reading.url) && privateKindOf(reading.url) !== undefined;
    if (isPrivate || refusalOfPage(reading.page) || !(await mayGather(reading.url, sender))) return undefined;
    return gatherPage(reading);
  });
  withdrawLinks.handle(async (url, sender) => {
    if (!isFrom(url, sender)) return;
    await storePage({ url, links: [] });
    if (sender.tab?.id) await clearBadge(sender.tab.id);
  });
  showOutcome.handle(async (outcome, { tab }) => {
    if (tab?.id) await showBadge(tab.id, outcome);
  });
}

/** A script speaks only for its own origin. It names the page, since a single-page app's address changes. */
function isFrom(url: string, { tab, url: senderUrl = "" }: Sender): boolean {
  return tab !== undefined && parseWebUrl(url)?.origin === parseWebUrl(senderUrl)?.origin;
}

async function mayGather(url: string, sender: Sender): Promise<boolean> {
  if (!isFrom(url, sender) || refusalOfUrl(url, Boolean(sender.tab?.incognito))) return false;
  return isOnAt(await readPermitted(), url) && !(await isExcluded(url));
}

async function gatherOnRequest(tabId: number): Promise<Gathered | { refusal: string }> {
  const { incognito } = await browser.tabs.get(tabId);
  const reading = await readTabLinks(tabId);
  if (!reading) return { refusal: "Clew cannot read this page." };
  const refusal =
    refusalOfUrl(reading.url, incognito) ?? refusalOfSecret(reading.url) ?? refusalOfPage(reading.page);
  if (refusal) return { refusal };
  if (await isExcluded(reading.url)) {
    return { refusal: `${siteOf(reading.url)} is excluded. You can change that in Clew's Gathering tab.` };
  }
  if (reading.page.links.length === 0)
    return { refusal: "This page has no links to other sites or to documents." };
  const gathered = await gatherPage(reading);
  await showBadge(tabId, gathered);
  return gathered;
}

import browser from "webextension-polyfill";
import type { Sender } from "../../extension/messaging.ts";
import { userDatabase } from "../../store/user-database.ts";
import { parseWebUrl, urlKey } from "../../text/url.ts";
import { withoutSecrets } from "../../text/url-secrets.ts";
import { showBadge } from "./badge.ts";
import { gatherPage } from "./gather-page.ts";
import { applySwitches, readSwitches, resumeInOpenTabs, turnSwitch } from "./keep-switches.ts";
import {
  askStanding,
  askSwitches,
  type Gathered,
  gatherTab,
  offerLinks,
  setSwitch,
  showOutcome,
} from "./messages.ts";
import { readTabLinks } from "./read-tab-links.ts";
import { refusalOfPage, refusalOfUrl } from "./refusal.ts";
import { isOnAt } from "./switches.ts";

export default function register(): void {
  // An update clears registered scripts, and a permission can be withdrawn while the browser is closed.
  for (const event of [
    browser.runtime.onInstalled,
    browser.runtime.onStartup,
    browser.permissions.onRemoved,
  ]) {
    event.addListener(() => void applySwitches().catch(console.warn));
  }
  browser.runtime.onInstalled.addListener(() => void resumeInOpenTabs().catch(console.warn));
  askSwitches.handle(readSwitches);
  setSwitch.handle(({ which, isOn }) => turnSwitch(which, isOn));
  gatherTab.handle(({ tabId }) => gatherOnRequest(tabId));

  askStanding.handle(async (url, sender) => {
    if (!(await mayGather(url, sender))) return "off";
    return (await userDatabase.pages.get(urlKey(withoutSecrets(url) ?? "") ?? "")) ? "known" : "new";
  });
  offerLinks.handle(async (reading, sender) =>
    (await mayGather(reading.url, sender)) && !refusalOfPage(reading.page) ? gatherPage(reading) : undefined,
  );
  showOutcome.handle(async (outcome, { tab }) => {
    if (tab?.id) await showBadge(tab.id, outcome);
  });
}

/** A script speaks only for its own origin. It names the page, since a single-page app's address changes. */
async function mayGather(url: string, { tab, url: senderUrl = "" }: Sender): Promise<boolean> {
  if (!tab || parseWebUrl(url)?.origin !== parseWebUrl(senderUrl)?.origin) return false;
  return !refusalOfUrl(url, tab.incognito) && isOnAt(await readSwitches(), url);
}

async function gatherOnRequest(tabId: number): Promise<Gathered | { refusal: string }> {
  const { incognito } = await browser.tabs.get(tabId);
  const reading = await readTabLinks(tabId);
  if (!reading) return { refusal: "Clew cannot read this page." };
  const refusal = refusalOfUrl(reading.url, incognito) ?? refusalOfPage(reading.page);
  if (refusal) return { refusal };
  if (reading.page.links.length === 0)
    return { refusal: "This page has no links to other sites or to documents." };
  const gathered = await gatherPage(reading);
  await showBadge(tabId, gathered);
  return gathered;
}

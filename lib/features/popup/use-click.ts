import { useLayoutEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import type { Advice } from "../../extension/advise.ts";
import type { DatedListing } from "../../extension/opinion.ts";
import type { ClickedTab } from "./action.ts";
import { examine, type Finding } from "./examine.ts";
import { askAdvice, askListing, wakeWorker } from "./messages.ts";

/** What is known so far. Each part is shown as soon as it comes. */
export interface Click {
  finding?: Finding;
  advice?: Advice;
  /** `null` once it is known that there is none to show. */
  listing?: DatedListing | null;
  error?: string;
}

export interface ClickControls {
  readAgain(): void;
  adviseOn(finding: Finding): void;
}

export function useClick(): Click & ClickControls {
  const [click, setClick] = useState<Click>({});
  const learn = (news: Click): void => setClick((known) => ({ ...known, ...news }));
  const fail = (error: Error): void => learn({ error: error.message });

  async function adviseOn(finding: Finding): Promise<void> {
    const { url } = finding.tab;
    learn({ finding, advice: await askAdvice.send({ url, page: finding.page }) });
    learn({ listing: (await askListing.send(url)) ?? null });
  }

  async function read(): Promise<void> {
    setClick({});
    wakeWorker.send().catch(fail);
    const finding = await examine(await clickedTab());
    if (!finding.page) learn({ finding });
    await adviseOn(finding);
  }

  // A layout effect, since a plain one would wait for the first paint.
  useLayoutEffect(() => void read().catch(fail), []);
  return {
    ...click,
    readAgain: () => read().catch(fail),
    adviseOn: (finding) => adviseOn(finding).catch(fail),
  };
}

async function clickedTab(): Promise<ClickedTab> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) throw new Error("The tab has closed.");
  return { id: tab.id, url: tab.url ?? "", title: tab.title ?? "", incognito: tab.incognito };
}

import { useLayoutEffect, useState } from "preact/hooks";
import type { Advice } from "../../extension/advise.ts";
import type { DatedListing } from "../../extension/opinion.ts";
import type { Finding } from "./examine.ts";
import { askAdvice, askListing } from "./messages.ts";
import { type Started, startClick } from "./start-click.ts";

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

export function useClick(first: Started): Click & ClickControls {
  const [click, setClick] = useState<Click>({});
  const learn = (news: Click): void => setClick((known) => ({ ...known, ...news }));
  const fail = (error: Error): void => learn({ error: error.message });

  async function adviseOn(finding: Finding): Promise<void> {
    const { url } = finding.tab;
    learn({ finding, advice: await askAdvice.send({ url, page: finding.page }) });
    learn({ listing: (await askListing.send(url)) ?? null });
  }

  async function follow(started: Started): Promise<void> {
    const finding = await started.finding;
    if (!finding.page) learn({ finding });
    await adviseOn(finding);
  }

  async function readAgain(): Promise<void> {
    setClick({});
    await follow(await startClick());
  }

  // A layout effect, since a plain one would wait for the first paint.
  useLayoutEffect(() => void follow(first).catch(fail), []);
  return {
    ...click,
    readAgain: () => readAgain().catch(fail),
    adviseOn: (finding) => adviseOn(finding).catch(fail),
  };
}

import { useLayoutEffect, useState } from "preact/hooks";
import type { Advice } from "../../answers/answer.ts";
import type { DatedListing } from "../../../core/evidence/evidence.ts";
import type { Finding } from "./examine.ts";
import { askAboutTab, askAdvice, askListing } from "./messages.ts";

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

  async function adviseOn(finding: Finding, given?: Advice): Promise<void> {
    const { url } = finding.tab;
    learn({ finding, advice: given ?? (await askAdvice.send({ url, page: finding.page })) });
    learn({ listing: (await askListing.send(url)) ?? null });
  }

  async function read(): Promise<void> {
    const { finding, advice } = await askAboutTab.send();
    if (!advice) learn({ finding });
    await adviseOn(finding, advice);
  }

  // A layout effect, since a plain one would wait for the first paint.
  useLayoutEffect(() => void read().catch(fail), []);
  return {
    ...click,
    readAgain() {
      setClick({});
      read().catch(fail);
    },
    adviseOn: (finding) => adviseOn(finding).catch(fail),
  };
}

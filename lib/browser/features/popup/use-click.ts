import { useLayoutEffect, useState } from "preact/hooks";
import type { DatedListing } from "../../../core/evidence/evidence.ts";
import type { Result } from "../../classify/result.ts";
import { askAboutTab, askListing, askResult, type ClickSummary } from "./messages.ts";

/** What is known so far. Each part is shown as soon as it comes. */
export interface ClickState {
  summary?: ClickSummary;
  result?: Result;
  /** `null` once it is known that there is none to show. */
  listing?: DatedListing | null;
  error?: string;
}

export interface ClickControls {
  readAgain(): void;
  classifyAgain(summary: ClickSummary): void;
}

export function useClick(): ClickState & ClickControls {
  const [click, setClick] = useState<ClickState>({});
  const learn = (news: ClickState): void => setClick((known) => ({ ...known, ...news }));
  const fail = (error: Error): void => learn({ error: error.message });

  async function classifyAgain(summary: ClickSummary, given?: Result): Promise<void> {
    const { url } = summary.tab;
    learn({ summary, result: given ?? (await askResult.send(summary.tab)) });
    learn({ listing: (await askListing.send(url)) ?? null });
  }

  async function read(): Promise<void> {
    const { summary, result } = await askAboutTab.send();
    if (!result) learn({ summary });
    await classifyAgain(summary, result);
  }

  // A layout effect, since a plain one would wait for the first paint.
  useLayoutEffect(() => void read().catch(fail), []);
  return {
    ...click,
    readAgain() {
      setClick({});
      read().catch(fail);
    },
    classifyAgain: (summary) => classifyAgain(summary).catch(fail),
  };
}

import type { Page } from "../../../core/pageparse/page.ts";
import { classifyAtOnce, classifyWithEvidence, whereListed } from "../../classify/classify.ts";
import { type Click, type ClickedTab, examineActiveTab, pageOfClick } from "../../reading/click.ts";
import { withIndexInParts } from "../../storage/index/current-index.ts";
import { userDatabase } from "../../storage/user/database.ts";
import { askAboutTab, askListing, askResult, type ClickSummary, type TabAnswer } from "./messages.ts";
import { onPopupOpening } from "./popup-opening.ts";

/** A popup asks sooner than this, unless it was closed at once. */
const HEAD_START_LASTS_MS = 2000;

/** The answer that was begun for the popup which is opening. */
let headStart: { answer: Promise<TabAnswer>; until: number } | undefined;

export default function register(): void {
  onPopupOpening(() => {
    headStart = { answer: answerClick(), until: Date.now() + HEAD_START_LASTS_MS };
    // A failure is for the popup to show, if it asks.
    headStart.answer.catch(() => {});
  });
  askAboutTab.handle(() => {
    const answer = headStart && Date.now() < headStart.until ? headStart.answer : answerClick();
    headStart = undefined;
    return answer;
  });
  askResult.handle(
    async (tab) => (await classifyWithEvidence({ url: tab.url, page: await pageOfClick(tab) })).result,
  );
  askListing.handle(whereListed);
}

async function answerClick(): Promise<TabAnswer> {
  const examining = examineActiveTab();
  // They open while the tab is being read. What fails here fails again, and is shown, in the result.
  void Promise.allSettled([withIndexInParts(({ index }) => index.listings()), userDatabase.open()]);
  const click = await examining;
  const summary = summaryOf(click);
  if (!click.page) return { summary };
  return { summary, result: await classifyAtOnce(click.page, click.tab.url) };
}

function summaryOf({ tab, page, setAside, ...rest }: Click): ClickSummary {
  const namesOf = (each?: Page): ClickedTab["page"] => each && { title: each.title, siteName: each.siteName };
  return { ...rest, tab: { ...tab, page: namesOf(page) }, setAside: namesOf(setAside) };
}

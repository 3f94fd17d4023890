import { advise, whereListed } from "../../answers/answer.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { userDatabase } from "../../storage/user/database.ts";
import { examineActiveTab } from "./examine.ts";
import { askAboutTab, askAdvice, askListing, type TabAnswer } from "./messages.ts";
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
  askAdvice.handle(async ({ url, page }) => (await advise({ url, page })).advice);
  askListing.handle(whereListed);
}

async function answerClick(): Promise<TabAnswer> {
  const examining = examineActiveTab();
  // They open while the tab is being read. What fails here fails again, and is shown, in the advice.
  void Promise.allSettled([currentIndex(), userDatabase.open()]);
  const finding = await examining;
  if (!finding.page) return { finding };
  return { finding, advice: (await advise({ url: finding.tab.url, page: finding.page })).advice };
}

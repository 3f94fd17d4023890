import { advise, whereListed } from "../../extension/advise.ts";
import { currentIndex } from "../../store/current-index.ts";
import { userDatabase } from "../../store/user-database.ts";
import { examineActiveTab } from "./examine.ts";
import { askAboutTab, askAdvice, askListing, type TabAnswer } from "./messages.ts";
import { onPopupOpening } from "./popup-opening.ts";

/** The answer that was begun for the popup which is opening. */
let headStart: Promise<TabAnswer> | undefined;

export default function register(): void {
  onPopupOpening(() => {
    headStart = answerClick();
    // A popup that closes at once never asks.
    headStart.catch(() => {});
  });
  askAboutTab.handle(() => {
    const answer = headStart ?? answerClick();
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

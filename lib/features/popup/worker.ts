import { advise, whereListed } from "../../extension/advise.ts";
import { handleForForms } from "../../extension/for-forms.ts";
import { currentIndex } from "../../store/current-index.ts";
import { askAdvice, askListing, wakeWorker } from "./messages.ts";

export default function register(): void {
  handleForForms(wakeWorker, async () => void (await currentIndex()));
  askAdvice.handle(async ({ url, page }) => (await advise({ url, page })).advice);
  askListing.handle(whereListed);
}

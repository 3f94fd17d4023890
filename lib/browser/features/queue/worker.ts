import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { judgeFit } from "../../../odp/editing/fit.ts";
import { advise, whereListed } from "../../answers/answer.ts";
import type { Sender } from "../../runtime/messaging.ts";
import {
  addEntries,
  clearQueue,
  type Review,
  type ReviewRequest,
  reviewEntry,
  saveFindings,
} from "./messages.ts";
import { addRows, clearRows, updateRows } from "./table.ts";

export default function register(): void {
  reviewEntry.handle(review);
  addEntries.handle(unlessPrivate(addRows));
  saveFindings.handle(unlessPrivate(updateRows));
  clearQueue.handle(unlessPrivate(clearRows));
}

function unlessPrivate<Request, Reply>(change: (request: Request) => Reply) {
  return (request: Request, { tab }: Sender): Reply => {
    if (tab?.incognito) throw new Error("Clew keeps nothing from a private window.");
    return change(request);
  };
}

async function review({ entry, site }: ReviewRequest): Promise<Review> {
  const { url, category } = entry;
  const page = entryWithSite(entry, site);
  const [{ index, advice }, listing] = await Promise.all([
    advise({ url, page, filedIn: category }),
    whereListed(url),
  ]);
  const hasGrounds = advice.answer || advice.notes.length > 0 || advice.suggestions[0]?.words.length > 0;
  return {
    answer: advice.answer,
    // An address that is no more than a name gives only guesses.
    suggestions: hasGrounds ? advice.suggestions : [],
    notes: advice.notes,
    fit: category ? judgeFit(index, page, category, url) : undefined,
    listedIn: listing?.isExact ? listing.paths : [],
  };
}

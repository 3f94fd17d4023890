import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { judgeFit } from "../../../odp/editing/fit.ts";
import { classifyWithEvidence, whereListed } from "../../classify/classify.ts";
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
  const [{ index, result }, listing] = await Promise.all([
    classifyWithEvidence({ url, page, filedIn: category }),
    whereListed(url),
  ]);
  const hasGrounds = result.answer || result.notes.length > 0 || result.suggestions[0]?.words.length > 0;
  return {
    answer: result.answer,
    // An address that is no more than a name gives only guesses.
    suggestions: hasGrounds ? result.suggestions : [],
    notes: result.notes,
    fit: category ? await judgeFit(index, page, category, url) : undefined,
    listedIn: listing?.isExact ? listing.paths : [],
  };
}

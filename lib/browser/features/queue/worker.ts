import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { classifyWithEvidence } from "../../classify/classify.ts";
import type { Sender } from "../../runtime/messaging.ts";
import { writeSetting } from "../../storage/user/settings.ts";
import { assessResult } from "../assistant/assess.ts";
import { type Check, withCheck } from "./changes.ts";
import { editRows } from "./lessons.ts";
import {
  addEntries,
  clearQueue,
  type ReviewRequest,
  reviewEntry,
  saveChecks,
  saveEdits,
  setTeaching,
} from "./messages.ts";
import type { Review } from "./row.ts";
import { addRows, clearRows, TEACHING, updateRows } from "./table.ts";

export default function register(): void {
  reviewEntry.handle(review);
  addEntries.handle(unlessPrivate(addRows));
  saveChecks.handle(unlessPrivate((checks: Check[]) => updateRows(checks, withCheck)));
  saveEdits.handle(unlessPrivate(editRows));
  clearQueue.handle(unlessPrivate(clearRows));
  setTeaching.handle(unlessPrivate((teaches: boolean) => writeSetting(TEACHING, teaches)));
}

function unlessPrivate<Request, Reply>(change: (request: Request) => Reply) {
  return (request: Request, { tab }: Sender): Reply => {
    if (tab?.incognito) throw new Error("Clew keeps nothing from a private window.");
    return change(request);
  };
}

async function review({ draft, site }: ReviewRequest): Promise<Review> {
  const page = entryWithSite(draft, site);
  const full = await classifyWithEvidence({ url: draft.url, page, filedIn: draft.category, isPatient: true });
  const { groups, notes, fit, warnings, listing } = await assessResult(full, {
    draft,
    site,
    onlyBelow: false,
  });
  const { answer, regional, isLocal } = full.result;
  // An address that is no more than a name gives only guesses.
  const suggestions = answer || groups.length > 0 ? full.result.suggestions : [];
  return { groups, notes, fit, warnings, listing, answer, suggestions, regional, isLocal };
}

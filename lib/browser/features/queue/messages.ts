import type { Suggestion } from "../../../core/classify/classify.ts";
import type { Draft, Page } from "../../../core/pageparse/page.ts";
import type { Fit } from "../../../odp/editing/fit.ts";
import { defineMessage } from "../../runtime/messaging.ts";
import type { Addition, Finding } from "./changes.ts";

export interface ReviewRequest {
  entry: Draft;
  /** The site's own content, once it has been read. */
  site?: Page;
}

export interface Review {
  answer: string | null;
  suggestions: Suggestion[];
  /** What the user's data added, and why the index has no answer. */
  notes: string[];
  /** Missing if the entry is in no category. */
  fit?: Fit;
  /** The categories that list this very URL. */
  listedIn: string[];
}

export const reviewEntry = defineMessage<ReviewRequest, Review>("queue:review", "extension");
export const addEntries = defineMessage<Draft[], Addition>("queue:add", "extension");
export const saveFindings = defineMessage<Finding[]>("queue:save", "extension");
export const clearQueue = defineMessage("queue:clear", "extension");

import type { Resolution } from "../../core/search/resolve.ts";
import type { SearchOptions } from "../../core/search/search.ts";
import { defineMessage } from "../runtime/messaging.ts";

export interface PickerScope extends SearchOptions {
  /** Offered before anything is typed, and then first if they match. The index need not have them. */
  shortlist?: string[];
  /** Also offer a typed path that the index lacks, since the directory has moved on. */
  allowsNew?: boolean;
}

export interface PickerOption {
  path: string;
  remark: string;
}

/** What every category picker asks, the form assistant's too. The browse feature answers. */
export const findCategories = defineMessage<PickerScope & { query: string }, PickerOption[]>(
  "browse:find-categories",
  "extension",
);

/** The category that a field's text means, or the candidates to ask about. */
export const askCategory = defineMessage<string, Resolution>("browse:resolve-category", "extension");

/** Those of some paths that the index has only inferred. */
export const askInferred = defineMessage<string[], string[]>("browse:inferred", "extension");

import { defineMessage } from "../../extension/messaging.ts";
import type { Annotation } from "../../taxonomy/annotation.ts";
import type { SearchOptions, SearchResult } from "../../taxonomy/search.ts";

/** The form assistant searches too. Results come from the index alone, never from the user's data. */
export const findCategories = defineMessage<SearchOptions & { query: string }, SearchResult[]>(
  "browse:find-categories",
  "directory",
);

/** The category at a path, or else its deepest ancestor that the index has. */
export const annotateCategory = defineMessage<string, Annotation>("browse:annotate-category", "extension");

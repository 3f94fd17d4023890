import { defineMessage } from "../../extension/messaging.ts";
import type { Annotation } from "../../taxonomy/annotation.ts";
import type { PickerOption, PickerScope } from "./picker-options.ts";

/** The form assistant searches too. */
export const findCategories = defineMessage<PickerScope & { query: string }, PickerOption[]>(
  "browse:find-categories",
  "directory",
);

/** The category at a path, or else its deepest ancestor that the index has. */
export const annotateCategory = defineMessage<string, Annotation>("browse:annotate-category", "extension");

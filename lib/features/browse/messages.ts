import { defineMessage } from "../../extension/messaging.ts";
import type { Annotation } from "../../taxonomy/annotation.ts";

/** The category at a path, or else its deepest ancestor that the index has. */
export const annotateCategory = defineMessage<string, Annotation>("browse:annotate-category", "extension");

import type { Annotation } from "../../../core/index/annotation.ts";
import { defineMessage } from "../../runtime/messaging.ts";

/** The category at a path, or else its deepest ancestor that the index has. */
export const annotateCategory = defineMessage<string, Annotation>("browse:annotate-category", "extension");

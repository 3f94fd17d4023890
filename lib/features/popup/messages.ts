import type { Advice, Question } from "../../extension/advise.ts";
import { defineMessage } from "../../extension/messaging.ts";
import type { DatedListing } from "../../extension/opinion.ts";

/** Starts the worker and opens the index while the tab is still being read, or a form is being filled in. */
export const wakeWorker = defineMessage("popup:wake", "directory");

export const askAdvice = defineMessage<Pick<Question, "url" | "page">, Advice>("popup:advice", "extension");

export const askListing = defineMessage<string, DatedListing | undefined>("popup:listing", "extension");

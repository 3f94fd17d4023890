import type { Advice, Question } from "../../answers/answer.ts";
import { defineMessage } from "../../runtime/messaging.ts";
import type { DatedListing } from "../../../core/evidence/evidence.ts";
import type { Finding } from "./examine.ts";

export interface TabAnswer {
  finding: Finding;
  /** Missing if there is no page to classify, so that the reason does not wait for the index. */
  advice?: Advice;
}

export const askAboutTab = defineMessage<void, TabAnswer>("popup:tab", "extension");

export const askAdvice = defineMessage<Pick<Question, "url" | "page">, Advice>("popup:advice", "extension");

export const askListing = defineMessage<string, DatedListing | undefined>("popup:listing", "extension");

import type { Advice } from "../../answers/answer.ts";
import type { DatedListing } from "../../../core/evidence/evidence.ts";
import { defineWindow } from "../../runtime/own-window.ts";

export interface LinkAdvice {
  /** Where the link leads, once redirects are unwrapped. */
  url: string;
  /** Empty if the page could not be read. */
  contextPath: string[];
  advice: Advice;
  listing?: DatedListing;
  /** The link is in a private window. */
  isPrivate?: boolean;
}

/** The answer is drawn in a window of Clew's own, as the page could read anything drawn in it. */
export const linkWindow = defineWindow<LinkAdvice>("link", 500, 640);

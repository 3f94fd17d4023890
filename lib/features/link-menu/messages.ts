import type { Advice } from "../../extension/advise.ts";
import { defineMessage } from "../../extension/messaging.ts";
import type { DatedListing } from "../../extension/opinion.ts";

export interface LinkAdvice {
  /** Where the link leads, once redirects are unwrapped. */
  url: string;
  /** Empty if the page could not be read. */
  contextPath: string[];
  advice: Advice;
  listing?: DatedListing;
}

/** Takes the ticket in the window's address. */
export const askLinkAdvice = defineMessage<string, LinkAdvice>("link-menu:advice", "extension");

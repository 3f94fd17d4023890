import type { DatedListing } from "../../../core/evidence/evidence.ts";
import type { Result } from "../../classify/result.ts";
import type { Click, ClickedTab } from "../../reading/click.ts";
import { defineMessage } from "../../runtime/messaging.ts";

/** A click without its page's words. */
export interface ClickSummary extends Pick<Click, "tab" | "caveat" | "isPassing"> {
  setAside?: ClickedTab["page"];
}

export interface TabAnswer {
  summary: ClickSummary;
  /** Missing if there is no page to classify, so that the reason does not wait for the index. */
  result?: Result;
}

export const askAboutTab = defineMessage<void, TabAnswer>("popup:tab", "extension");

export const askResult = defineMessage<ClickedTab, Result>("popup:result", "extension");

export const askListing = defineMessage<string, DatedListing | undefined>("popup:listing", "extension");

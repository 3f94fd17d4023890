import type { DatedListing } from "../../../core/evidence/evidence.ts";
import type { Result } from "../../classify/result.ts";
import { defineWindow } from "../../runtime/own-window.ts";

export interface LinkResult {
  /** Where the link leads, once redirects are unwrapped. */
  url: string;
  /** Empty if the page could not be read. */
  contextPath: string[];
  result: Result;
  listing?: DatedListing;
  /** The link is in a private window. */
  isPrivate?: boolean;
}

/** The answer is drawn in a window of Clew's own, as the page could read anything drawn in it. */
export const linkWindow = defineWindow<LinkResult>("link", 500, 640);

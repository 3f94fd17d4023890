import type { Page } from "../../../core/pageparse/page.ts";
import type { ClickedTab } from "../../reading/click.ts";
import { defineMessage } from "../../runtime/messaging.ts";
import type { PageCorrection } from "./correction.ts";

export interface CorrectionRequest {
  path: string;
  url?: string;
  /** Without it, only the URL is remembered. */
  page?: Page;
  /** In place of `page`, the popup names the tab that was clicked. */
  tab?: ClickedTab;
}

/** What it takes to undo one saving. */
export interface Receipt {
  key: string;
  madeAt: number;
  replaced?: PageCorrection;
}

/** It replaces the URL's earlier correction. */
export const saveCorrection = defineMessage<CorrectionRequest, Receipt>("corrections:save", "extension");

/** Takes back savings, given in the order in which they were made. What they replaced holds again. */
export const revertCorrections = defineMessage<Receipt[]>("corrections:revert", "extension");

/** Forgets a correction and all that it taught. */
export const undoCorrection = defineMessage<string>("corrections:undo", "extension");

/** Takes back an undoing. */
export const restoreCorrection = defineMessage<PageCorrection>("corrections:restore", "extension");

export const askCorrection = defineMessage<string, PageCorrection | undefined>(
  "corrections:of-url",
  "extension",
);

/** Newest first. */
export const listCorrections = defineMessage<void, PageCorrection[]>("corrections:list", "extension");

import { defineMessage } from "../../extension/messaging.ts";
import type { Page } from "../../pageparse/page.ts";
import type { PageCorrection } from "./correction.ts";

export interface CorrectionRequest {
  path: string;
  url?: string;
  /** Without it, only the URL is remembered. */
  page?: Page;
}

/** It replaces the URL's earlier correction. The reply is the receipt for `revertCorrection`. */
export const saveCorrection = defineMessage<CorrectionRequest, string>("corrections:save", "directory");

/** Takes back one saving, if it is still the last for its URL. The correction that it replaced holds again. */
export const revertCorrection = defineMessage<string>("corrections:revert", "directory");

/** Forgets a correction and all that it taught. */
export const undoCorrection = defineMessage<string>("corrections:undo", "directory");

/** Takes back an undoing. */
export const restoreCorrection = defineMessage<PageCorrection>("corrections:restore", "extension");

export const askCorrection = defineMessage<string, PageCorrection | undefined>(
  "corrections:of-url",
  "extension",
);

/** Newest first. */
export const listCorrections = defineMessage<void, PageCorrection[]>("corrections:list", "extension");

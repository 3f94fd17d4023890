import type { Fit } from "../../directory/fit.ts";
import type { Neighbours } from "../../directory/neighbours.ts";
import type { SiteReading } from "../../directory/site-reading.ts";
import type { Hint } from "../../directory/style-guide.ts";
import { defineMessage } from "../../extension/messaging.ts";
import type { DatedListing } from "../../extension/opinion.ts";
import { defineWindow } from "../../extension/own-window.ts";
import type { Draft, Page } from "../../pageparse/page.ts";

export interface Inquiry {
  draft: Draft;
  /** Suggest only the draft's category and those below it. */
  onlyBelow: boolean;
  /** The site's own content, once it has been read. */
  site?: Page;
}

export interface Offer {
  path: string;
  /** A place is settled by rules, which give none. */
  confidence?: number;
  reason: string;
  /** Hosts of a few sites listed there. */
  examples: string[];
}

export interface Group {
  title: string;
  remark?: string;
  offers: Offer[];
}

export interface Assessment {
  /** None is empty. */
  groups: Group[];
  /** What the user's data added. */
  notes: string[];
  hints: Hint[];
  fit?: Fit;
  listing?: DatedListing;
  /** The key of the user's correction of this URL. */
  correction?: string;
}

export const assessDraft = defineMessage<Inquiry, Assessment>("assistant:assess", "directory");

export const askNeighbours = defineMessage<Inquiry & { path: string }, Neighbours>(
  "assistant:neighbours",
  "directory",
);

/** "asking" means that the permission window has opened, and `answerPermission` may follow. */
export const readDraftSite = defineMessage<string, SiteReading | "asking">("assistant:read", "directory");

/** From the popup, for the form that it is opening. */
export const offerSite = defineMessage<{ url: string; isPrivate: boolean; page: Page }>(
  "assistant:offer-site",
  "extension",
);

/** The reading of a URL, if that is the site which the user last suggested, or had read from a form. */
export const askLastSite = defineMessage<string, SiteReading | undefined>("assistant:last-site", "directory");

/** From the permission window to the form's tab. */
export const answerPermission = defineMessage<{ url: string; isAllowed: boolean }>(
  "assistant:permission",
  "extension",
);

export const permissionWindow = defineWindow<{ url: string; tabId: number }>("permission", 460, 300);

/** It opens as a normal window even from a private tab, so it has to be told. */
export const draftWindow = defineWindow<{ draft: Draft; isPrivate: boolean }>("suggest", 860, 720);

/** Starts the worker and opens the index while a form is being filled in. */
export const wakeWorker = defineMessage("assistant:wake", "directory");

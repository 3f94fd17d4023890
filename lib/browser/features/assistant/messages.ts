import type { Uncovered } from "../../../core/classify/coverage.ts";
import type { DatedListing } from "../../../core/evidence/evidence.ts";
import type { Draft, Page } from "../../../core/pageparse/page.ts";
import type { Fit } from "../../../odp/editing/fit-verdict.ts";
import type { Neighbours } from "../../../odp/editing/neighbours.ts";
import type { SiteReading } from "../../../odp/editing/site-reading.ts";
import type { Hint } from "../../../odp/editing/style-guide.ts";
import type { Texts } from "../../../odp/editing/tidy.ts";
import type { Warning } from "../../../odp/editing/warnings.ts";
import type { LevelChances } from "../../classify/result.ts";
import type { ClickedTab } from "../../reading/click.ts";
import { defineMessage } from "../../runtime/messaging.ts";
import { defineWindow } from "../../runtime/own-window.ts";
import type { Decided } from "../../storage/user/decision-for.ts";
import type { Receipt } from "../corrections/messages.ts";
import type { Delivery } from "./destination.ts";

export interface Inquiry {
  draft: Draft;
  /** Suggest only the draft's category and those below it. */
  onlyBelow: boolean;
  /** The site's own content, once it has been read. */
  site?: Page;
}

export interface Offer {
  path: string;
  /** None for a category that was given, and not weighed against others. */
  confidence?: number;
  reason: string;
  /** Hosts of a few sites listed there. */
  examples: string[];
  /** Under Regional, the fuller topic, if this place has no category for it. */
  topic?: string;
}

export interface Group {
  title: string;
  /** A sentence or two, such as why the site is local. */
  remark?: string;
  offers: Offer[];
}

export interface Assessment {
  /** In the order to show them in. None is empty. */
  groups: Group[];
  /** For the levels above the suggestions. Places have none. */
  chances: LevelChances;
  isLocal: boolean;
  /** What the user's data added, and why the index has no answer. */
  notes: string[];
  uncovered?: Uncovered;
  hints: Hint[];
  warnings: Warning[];
  fit?: Fit;
  listing?: DatedListing;
  /** The key of the user's correction of this URL. */
  correction?: string;
}

export const assessDraft = defineMessage<Inquiry, Assessment>("assistant:assess", "extension");

/** What the editor has done before that bears on a draft. */
export interface OwnWork {
  /** The categories last chosen, the latest first. */
  recent: string[];
  decided?: Decided;
}

export const askOwnWork = defineMessage<Draft, OwnWork>("assistant:own-work", "extension");

export const noteChoice = defineMessage<{ path: string; url: string }>("assistant:note-choice", "extension");

export const askNeighbours = defineMessage<Inquiry & { path: string }, Neighbours>(
  "assistant:neighbours",
  "extension",
);

/** "asking" means that the permission window has opened, and `answerPermission` may follow. */
export const readDraftSite = defineMessage<string, SiteReading | "asking">("assistant:read", "extension");

/** From the popup, for the form that it is opening. */
export const offerSite = defineMessage<{ url: string; tab: ClickedTab }>("assistant:offer-site", "extension");

/** The reading of a URL, if that is the site which the user last suggested, or had read from a form. */
export const askLastSite = defineMessage<string, SiteReading | undefined>("assistant:last-site", "extension");

/** From the permission window to the panel that asked. */
export const answerPermission = defineMessage<{ url: string; isAllowed: boolean }>(
  "assistant:permission",
  "extension",
);

export const permissionWindow = defineWindow<{ url: string; tabId: number; frameId?: number }>(
  "permission",
  460,
  300,
);

/** It opens as a normal window even from a private tab, so it has to be told. */
export const draftWindow = defineWindow<{ draft: Draft; isPrivate: boolean }>("suggest", 860, 620);

/** Starts the worker and opens the index while a form is being filled in. */
export const wakeWorker = defineMessage("assistant:wake", "extension");

/** Keeps the receipt of a choice for the panel of the tab's next form. The form's address would show it to the page. */
export const leaveReceipt = defineMessage<{ receipt?: Receipt }>("assistant:leave-receipt", "extension");

/** What a panel needs to know of its tab. It gets a receipt that was left there only once. */
export const askVisit = defineMessage<void, { isPrivate: boolean; receipt?: Receipt }>(
  "assistant:visit",
  "extension",
);

export interface FormState {
  /** It rises with every change. */
  version: number;
  draft: Draft;
  /** Numbers the press of the shortcut that gave the panel the focus, until the focus is back in the form. */
  jump?: number;
  /** How often the undo key has been pressed in the form, straight after a change of Clew's. */
  undos: number;
}

/** What a form's content script does for its panel. The arguments are all that goes from the panel to the page. */
export interface FormService {
  describe(): { state: FormState; isPublic: boolean; hasDestination: boolean; arrival?: Delivery };
  state(): FormState;
  write(texts: Texts, isUndo: boolean): FormState;
  take(path: string): Delivery;
  undo(): Delivery;
  setOpen(isOpen: boolean): void;
  takeFocus(): void;
}

interface FormCall {
  ticket: string;
  name: keyof FormService;
  args: unknown[];
}

/** From a panel to the worker, which passes it on to the content script as `answerPanel`. */
export const askForm = defineMessage<FormCall, unknown>("assistant:ask-form", "extension");
export const answerPanel = defineMessage<FormCall & { frameId: number }, unknown>(
  "assistant:answer-panel",
  "extension",
);

/** From a content script to the worker, which passes it on to the panel as `hearForm`. It gets no reply. */
export const tellPanel = defineMessage<{ news: FormState; frameId: number }>("assistant:tell-panel", "form");
export const hearForm = defineMessage<FormState>("assistant:hear-form", "extension");

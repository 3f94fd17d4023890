import type { LinkPage } from "../../../core/theseus/link.ts";
import { defineMessage } from "../../runtime/messaging.ts";
import type { Switch, Switches } from "./switches.ts";

/** A page's links, and the address at which they were read. */
export interface LinkReading {
  url: string;
  page: LinkPage;
}

export interface Gathered {
  /** How many of the page's links are now in the catalogue. */
  count: number;
  /** The page is past a limit, and only its first links were taken. */
  truncated: boolean;
}

/** Whether gathering is off for the sender's page, or else whether an earlier visit to it is stored. */
export const askStanding = defineMessage<string, "off" | "new" | "known">("gather:standing", "any-page");

/** Gives nothing if gathering has been turned off since. */
export const offerLinks = defineMessage<LinkReading, Gathered | undefined>("gather:offer", "any-page");

/** Takes back what the sender offered for an address, since the page has turned out not to be public. */
export const withdrawLinks = defineMessage<string>("gather:withdraw", "any-page");

/** Apart from `offerLinks`, so that a tab which has moved on gets no badge for its last page. */
export const showOutcome = defineMessage<Gathered | { error: string }>("gather:outcome", "any-page");

export const gatherTab = defineMessage<{ tabId: number }, Gathered | { refusal: string }>(
  "gather:tab",
  "extension",
);

export interface GatherSettings {
  /** The switches as the user set them. */
  chosen: Switches;
  /** The same, without those whose permission is missing. */
  permitted: Switches;
  excluded: string[];
}

export const askSettings = defineMessage<void, GatherSettings>("gather:switches", "extension");

/** To turn a switch on, first get the permission for its `originsOf`. */
export const setSwitch = defineMessage<{ which: Switch; isOn: boolean }>("gather:set", "extension");

export const setExcluded = defineMessage<{ site: string; isExcluded: boolean }>(
  "gather:exclude",
  "extension",
);

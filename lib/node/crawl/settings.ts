import { MOST_PAGE_BYTES } from "../../core/pageparse/http-response.ts";
import type { AddressPolicy } from "./address-guard.ts";

export interface CrawlSettings extends AddressPolicy {
  /** Seconds between one answer from a host and the next request to it. */
  delay: number;
  /** Seconds that a request may take, to its last byte. */
  timeout: number;
  /** A longer page is kept up to here. */
  maxBytes: number;
  /** How many sites are visited at once. */
  concurrency: number;
  /** Its first word is the name that robots.txt is read for. */
  userAgent: string;
  /** Visit again the sites that an earlier run found dead, could not check or refused. */
  retry?: boolean;
}

export const DEFAULT_SETTINGS: CrawlSettings = {
  delay: 1,
  timeout: 30,
  maxBytes: MOST_PAGE_BYTES,
  concurrency: 32,
  userAgent: "Clew/1 (sorts sites into the categories of the Open Directory)",
};

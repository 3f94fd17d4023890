import type { Manifest } from "../../../core/index/manifest.ts";
import { defineMessage } from "../../runtime/messaging.ts";
import type { IndexInUse } from "../../storage/index/current-index.ts";

export interface IndexStatus extends Omit<IndexInUse, "index"> {
  manifest: Manifest;
}

/** A file does not fit in a message, but the worker can fetch a page's object URL. */
export interface IndexFile {
  name: string;
  objectUrl: string;
}

export const askIndexStatus = defineMessage<void, IndexStatus>("index:status", "extension");

export const loadIndexFile = defineMessage<IndexFile>("index:load", "extension");

/** From the worker: how much of the file is loaded, from 0 to 1. */
export const loadProgress = defineMessage<number>("index:progress", "extension");

export const returnToShipped = defineMessage("index:return", "extension");

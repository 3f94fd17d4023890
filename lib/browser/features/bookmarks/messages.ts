import type { Change, Outcome } from "../../../catalogue/own-folders/change-record.ts";
import type { Proposal } from "../../../catalogue/own-folders/proposals.ts";
import type { ClickedTab } from "../../reading/click.ts";
import { defineMessage } from "../../runtime/messaging.ts";

export type Sorting =
  { kind: "file"; sourceIds: string[] } | { kind: "arrange"; folderId: string; includesSubfolders: boolean };

export interface Progress {
  doing: string;
  done?: number;
  total?: number;
}

export interface FolderForPage {
  id: string;
  /** From the root's name down. */
  names: string[];
  /** The page is bookmarked there already. */
  holdsPage: boolean;
}

export const askProposals = defineMessage<Sorting & { texts: Record<string, string> }, Proposal[]>(
  "bookmarks:propose",
  "extension",
);
export const askApply = defineMessage<Change[], Outcome>("bookmarks:apply", "extension");
/** Takes the id of the newest record, so that two tabs cannot undo one each. */
export const askUndo = defineMessage<number, Outcome>("bookmarks:undo", "extension");
/** Nothing while the worker is idle. */
export const askProgress = defineMessage<void, Progress | undefined>("bookmarks:progress", "extension");

export const askFolderForPage = defineMessage<ClickedTab, FolderForPage | undefined>(
  "bookmarks:folder-for-page",
  "extension",
);
/** Gives the new bookmark's id. */
export const addBookmark = defineMessage<{ parentId: string; title: string; url: string }, string>(
  "bookmarks:add",
  "extension",
);
export const removeBookmark = defineMessage<string>("bookmarks:remove", "extension");

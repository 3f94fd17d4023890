import type { Catalogue } from "../../../catalogue/formats/catalogue-json.ts";
import type { Bookmark } from "../../../catalogue/links/bookmark.ts";
import type { Folding } from "../../../catalogue/links/folders.ts";
import type { Placement } from "../../../catalogue/links/placement.ts";
import type { ClickedTab } from "../../reading/click.ts";
import { defineMessage } from "../../runtime/messaging.ts";
import type { Edit, ImportProgress, NoticeRow } from "../../storage/user/database.ts";

// The catalogue's tab reads the database itself, and sends these to change it.

/** The reply says how many links could not be accepted. */
export const askEdit = defineMessage<{ keys: string[]; edit: Edit }, number>("catalogue:edit", "extension");
export const askUndo = defineMessage("catalogue:undo", "extension");
export const dismissNotice = defineMessage<NoticeRow["name"]>("catalogue:dismiss", "extension");
export const askForget = defineMessage<string>("catalogue:forget", "extension");
export const askErase = defineMessage("catalogue:erase", "extension");
export const saveFolding = defineMessage<Folding>("catalogue:folding", "extension");

/** Of a catalogue that was exported, or of bookmarks that are still to be sorted. */
export type FilePart = Catalogue | { bookmarks: Bookmark[] };

/** The reply has the keys of its links that stay out because the user deleted them. */
export const askImport = defineMessage<{ part: FilePart; progress: ImportProgress }, string[]>(
  "catalogue:import",
  "extension",
);

export const askUndelete = defineMessage<string[]>("catalogue:undelete", "extension");

export const keepPage = defineMessage<ClickedTab>("catalogue:keep", "extension");

/** Where a URL is filed, if the user kept, moved or bookmarked it. */
export const askKept = defineMessage<string, Placement | undefined>("catalogue:kept", "extension");

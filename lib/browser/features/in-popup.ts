import type { PopupAction } from "../views/popup-action.ts";
import { SuggestAction } from "./assistant/popup-action.tsx";
import { BookmarkAction } from "./bookmarks/popup-action.tsx";
import { KeepAction } from "./catalogue/popup-action.tsx";
import { CorrectAction } from "./corrections/popup-action.tsx";
import { GatherAction } from "./gather/popup-action.tsx";
import { CheckLinksAction } from "./queue/popup-action.tsx";

/** The popup's buttons, in their order. */
export const POPUP_ACTIONS: PopupAction[] = [
  KeepAction,
  CorrectAction,
  SuggestAction,
  CheckLinksAction,
  GatherAction,
  BookmarkAction,
];

import { defineMessage } from "../../runtime/messaging.ts";
import type { Inquiry } from "../assistant/messages.ts";
import type { Addition, AdditionRequest, Check, Edit } from "./changes.ts";
import type { Review } from "./row.ts";

export type ReviewRequest = Pick<Inquiry, "draft" | "site">;

export const reviewEntry = defineMessage<ReviewRequest, Review>("queue:review", "extension");
export const addEntries = defineMessage<AdditionRequest, Addition>("queue:add", "extension");
export const saveChecks = defineMessage<Check[]>("queue:save", "extension");
export const saveEdits = defineMessage<Edit[]>("queue:edit", "extension");
export const clearQueue = defineMessage("queue:clear", "extension");
export const setTeaching = defineMessage<boolean>("queue:set-teaching", "extension");

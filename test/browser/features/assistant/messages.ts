/** What the assistant asks of the worker. No content script may send any of it. */
export const FOR_PANEL = [
  "assistant:ask-form",
  "assistant:assess",
  "assistant:last-site",
  "assistant:leave-receipt",
  "assistant:neighbours",
  "assistant:note-choice",
  "assistant:own-work",
  "assistant:read",
  "assistant:visit",
  "assistant:wake",
  "browse:find-categories",
  "browse:resolve-category",
  "corrections:revert",
  "corrections:save",
  "corrections:undo",
];

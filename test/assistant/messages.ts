/** All that a directory page may send. Before adding one, check that its reply tells nothing of the catalogue. */
export const FOR_FORMS = [
  "assistant:assess",
  "assistant:last-site",
  "assistant:neighbours",
  "assistant:read",
  "assistant:wake",
  "browse:find-categories",
  "corrections:revert",
  "corrections:save",
  "corrections:undo",
];

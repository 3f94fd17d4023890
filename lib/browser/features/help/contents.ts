/**
 * The Help tab's pages and their titles: the pages of docs/ that are for the extension's users,
 * and the licences, which the build gathers.
 */
export const CONTENTS = {
  using: "Using Clew",
  editing: "Editing the directory",
  queue: "Working through a queue",
  bookmarks: "Sorting your bookmarks",
  collecting: "Collecting links",
  building: "Building an index",
  files: "Files that Clew reads",
  reference: "Limits and formats",
  privacy: "Privacy",
  credits: "Credits",
  licences: "Licences",
};

/** A heading's id is also its address, so the browser scrolls to it even when that address is open already. */
export function headingId(page: string, anchor?: string): string {
  return anchor ? `help/${page}/${anchor}` : `help/${page}`;
}

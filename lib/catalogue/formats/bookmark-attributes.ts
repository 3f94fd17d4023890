/** Of the Netscape format, as browsers and bookmark services write it. Any other name could be a script's hook. */
const KEPT = new Set([
  ...["personal_toolbar_folder", "unfiled_bookmarks_folder", "folded", "id"],
  ...["icon", "icon_uri", "shortcuturl", "post_data", "last_charset", "feedurl", "web_panel"],
  ...["last_modified", "last_visit", "private", "toread"],
]);

/** The attributes of a bookmark or folder that go from an imported file to an exported one as they are. */
export function keptAttributes(attributes: Record<string, string> = {}): [name: string, value: string][] {
  return Object.entries(attributes).filter(([name]) => KEPT.has(name));
}

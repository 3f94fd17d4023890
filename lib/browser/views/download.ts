/** Long enough for the user to answer a "Save as" dialog. */
const KEEP_URL_MS = 600_000;

/** Saves a file from one of Clew's own pages, which takes no `downloads` permission. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

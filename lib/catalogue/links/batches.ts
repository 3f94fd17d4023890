/**
 * Bookmarks are categorised and stored this many at once, which takes about a second. Neighbours in a folder
 * share evidence within a batch, so the command and the extension must cut at the same places.
 */
const BATCH_SIZE = 250;

export function* batchesOf<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

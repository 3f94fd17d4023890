/** The work between two pauses, each of which takes a browser 4 ms. */
const BATCH_MS = 50;

/** Maps items in order, and awaits `pause` between batches so that the caller's other work can go on. */
export async function mapInBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item, place: number) => Result,
  pause?: () => Promise<void>,
): Promise<Result[]> {
  const results: Result[] = [];
  let batchStart = Date.now();
  for (const item of items) {
    results.push(work(item, results.length));
    if (!pause || Date.now() - batchStart < BATCH_MS) continue;
    await pause();
    batchStart = Date.now();
  }
  return results;
}

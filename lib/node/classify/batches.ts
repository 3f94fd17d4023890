import { setImmediate } from "node:timers/promises";

/**
 * Groups items until their weights add up to 1. A batch never waits for an item that is slow to come, so a program
 * that writes one line and waits for its answer gets it.
 */
export async function* batchesOf<Item>(
  items: AsyncIterable<Item>,
  weightOf: (item: Item) => number,
): AsyncIterable<Item[]> {
  const iterator = items[Symbol.asyncIterator]();
  let next = iterator.next();
  for (let first = await next; !first.done; first = await next) {
    const batch = [first.value];
    const nextTurn = setImmediate(undefined);
    for (let weight = weightOf(first.value); ; ) {
      next = iterator.next();
      // A failure is thrown where the next batch begins, so the items before it are not lost.
      const settled = next.catch(() => undefined);
      const ready = weight < 1 ? await Promise.race([settled, nextTurn]) : undefined;
      if (!ready || ready.done) break;
      batch.push(ready.value);
      weight += weightOf(ready.value);
    }
    yield batch;
  }
}

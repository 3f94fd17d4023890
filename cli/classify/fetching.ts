import { withFetched } from "../../lib/node/classify/fetch.ts";
import type { Item } from "../../lib/node/classify/item.ts";
import { REFUSAL_ADVICE, stopOnInterrupt } from "../crawl-options.ts";
import type { ClassifyOptions } from "./options.ts";
import type { Progress } from "./progress.ts";

/** Fetches the items' addresses under a progress bar, and then runs `work` on the items with what was found. */
export async function fetchFirst(
  items: { toFetch: AsyncIterable<Item>; toClassify: AsyncIterable<Item> },
  options: ClassifyOptions,
  progress: Progress,
  work: (items: AsyncIterable<Item>) => Promise<void>,
): Promise<void> {
  let isRefused = false;
  async function* watched(fetched: AsyncIterable<Item>): AsyncIterable<Item> {
    for await (const item of fetched) {
      isRefused ||= item.site?.state === "refused";
      yield item;
    }
  }
  stopOnInterrupt(progress);
  await progress.start("reading");
  const onProgress = (done: number, total: number): void => progress.update(done, total, "fetched");
  await withFetched(items, { ...options, onProgress }, (fetched) => work(watched(fetched))).finally(() =>
    progress.stop(),
  );
  if (isRefused) progress.say(`clew: ${REFUSAL_ADVICE}${options.crawlFolder ? ", and --retry" : ""}.`);
}

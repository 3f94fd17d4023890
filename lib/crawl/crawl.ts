import { totalmem } from "node:os";
import { BasicCrawler, Configuration, CriticalError, LogLevel, log, RequestList } from "@crawlee/http";
import type { Outcome } from "../sources/crawl-folder.ts";
import type { Journal } from "./journal.ts";
import { type Finding, judgeAnswer, judgeFailure } from "./judge.ts";
import { PoliteClient } from "./polite-client.ts";
import type { CrawlSettings } from "./settings.ts";
import { spreadByHost, type Target } from "./targets.ts";

/** Crawlee holds its requests in memory, so it gets this many at a time. The journal is what outlives a kill. */
const TARGETS_PER_RUN = 20_000;
const RETRIES = 1;
/** A visit may wait long for its host's turn. Each request has a time limit of its own. */
const LONGEST_VISIT_SECONDS = 24 * 3600;
/** Dead sites too: while the crawler's own machine is offline, no host's name seems to exist. */
const WORTH_RETRYING: readonly Outcome[] = ["dead", "unchecked", "refused"];

/** Visits the targets that the journal does not know yet, and records what came of each. */
export async function crawl(
  targets: readonly Target[],
  journal: Journal,
  settings: CrawlSettings,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const isDue = ({ url }: Target): boolean => {
    const outcome = journal.outcomes.get(url);
    return !outcome || Boolean(settings.retry && WORTH_RETRYING.includes(outcome));
  };
  const due = spreadByHost(targets.filter(isDue));
  const client = new PoliteClient(settings);
  let done = targets.length - due.length;
  onProgress?.(done, targets.length);
  for (let start = 0; start < due.length; start += TARGETS_PER_RUN) {
    await visitAll(due.slice(start, start + TARGETS_PER_RUN), client, settings, (target, finding) => {
      journal.record(target, finding);
      onProgress?.(++done, targets.length);
    });
  }
}

async function visitAll(
  targets: Target[],
  client: PoliteClient,
  { concurrency }: CrawlSettings,
  record: (target: Target, finding: Finding) => void,
): Promise<void> {
  // Crawlee logs to standard output, and its configuration takes `OFF`, which is 0, for no setting at all.
  log.setLevel(LogLevel.OFF);
  // Unless told the memory, Crawlee asks `ps`, which slim systems lack.
  const memoryMbytes = Math.round(totalmem() / 2 ** 20);
  const config = new Configuration({ persistStorage: false, purgeOnStart: false, memoryMbytes });
  const sources = targets.map(({ url }, place) => ({ url, uniqueKey: String(place) }));
  const crawler = new BasicCrawler(
    {
      requestList: await RequestList.open(null, sources),
      minConcurrency: concurrency,
      maxConcurrency: concurrency,
      maxRequestRetries: RETRIES,
      requestHandlerTimeoutSecs: LONGEST_VISIT_SECONDS,
      useSessionPool: false,
      async requestHandler({ request: { url, uniqueKey, retryCount } }) {
        const finding = await client
          .get(new URL(url), retryCount)
          .then((answer) => judgeAnswer(url, answer))
          .catch(judgeFailure);
        if (finding.outcome === "unchecked" && retryCount < RETRIES) throw new Error(finding.detail);
        try {
          record(targets[Number(uniqueKey)], finding);
        } catch (cause) {
          throw new CriticalError(`Cannot write to the crawl folder: ${(cause as Error).message}`);
        }
      },
    },
    config,
  );
  await crawler.run();
}

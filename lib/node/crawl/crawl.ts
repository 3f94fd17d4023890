import pMap from "p-map";
import type { Outcome } from "../sources/crawl-folder.ts";
import type { Journal } from "./journal.ts";
import { judgeFailure, judgeResponse, type Verdict } from "./judge.ts";
import { PoliteClient } from "./polite-client.ts";
import type { CrawlSettings } from "./settings.ts";
import { spreadByHost, type Target } from "./targets.ts";

/** How often a site that could not be checked is tried again in the same run. */
const RETRIES = 1;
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
  const visitAndRecord = async (target: Target): Promise<void> => {
    journal.record(target, await visit(target.url, client));
    onProgress?.(++done, targets.length);
  };
  await pMap(due, visitAndRecord, { concurrency: settings.concurrency });
}

async function visit(url: string, client: PoliteClient, attempt = 0): Promise<Verdict> {
  const verdict = await client
    .get(new URL(url), attempt)
    .then((response) => judgeResponse(url, response))
    .catch(judgeFailure);
  return verdict.outcome === "unchecked" && attempt < RETRIES ? visit(url, client, attempt + 1) : verdict;
}
